// Setting the language of a class, or of one pupil.

import { h, quietButton } from "#engine/dom.ts";
import { field, select } from "#engine/forms.ts";
import type { ListedPupil, PupilsView } from "#views/classroom/dashboard/tabs/pupils/tab";
import { ask, form, note, type TabApp, tell } from "../../web/parts.ts";

type Pupils = TabApp<PupilsView>;

const UNCHECKED = "The translations are model-made. No native speaker has checked them.";

function languageField(
  app: Pupils,
  label: string,
  none: string,
  code: string,
  set: (code: string) => void,
) {
  const options = app.view.body.languages.map((each): [string, string] => [
    each.code,
    each.english,
  ]);
  return field(label, select([["", none], ...options], code, set));
}

function inWords({ view }: Pupils, { main, beside }: ListedPupil["language"]) {
  const name = (code: string) => view.body.languages.find((each) => each.code === code)?.english;
  const second = beside && beside !== main && `${main ? "with" : "With"} ${name(beside) ?? beside}`;
  return [name(main), second].filter(Boolean).join(" ");
}

export function classLanguage(app: Pupils, code: string) {
  const set = (main: string) => tell(app, "class_language", { main, beside: "" });
  return [
    languageField(app, "Language", "Each device’s own", code, set),
    note("For their screens, the projector and printed sheets. It replaces what children chose."),
  ];
}

export function pupilLanguage(app: Pupils, pupil: ListedPupil) {
  const { id, label, language, chosen } = pupil;
  const edit = () => {
    const draft = { ...language };
    const set = (name: keyof typeof draft) => (code: string) => {
      draft[name] = code;
      app.set({});
    };
    ask(app, () => {
      const body = [
        chosen.main &&
          h("p.sb-tip", `They have chosen ${inWords(app, chosen)}. Save replaces that.`),
        languageField(app, "Their screens are in", "The class’s language", draft.main, set("main")),
        languageField(app, "Also show each line in", "No other", draft.beside, set("beside")),
        note("For a child who is learning the class’s language, put their own in the second box."),
        note(
          `Their cards, reports and certificates follow what you set here, not what they choose. ${UNCHECKED}`,
        ),
      ];
      const fields = () => ({ pupil: id, ...draft });
      const save = ["Save", "check", "sb-go"] as const;
      return form(app, `Language for ${label}`, body, [...save], "pupil_language", fields);
    });
  };
  const props = {
    kind: "sb-quiet sb-bare",
    title: "Language",
    "aria-label": `Language for ${label}`,
  };
  return quietButton("Language", "globe", edit, props);
}

export function languageNote(app: Pupils, { language, chosen }: ListedPupil) {
  const now = inWords(app, chosen.main ? chosen : language);
  return now && h("small.sb-note.sb-speaks", now);
}
