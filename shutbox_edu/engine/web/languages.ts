// Choosing a language, and the line in a second one.

import type { LanguagePicker, SecondLine } from "#views/engine/language_choice";
import { type Action, button, dialog, h, icon } from "./dom.ts";
import { type Choice, choices } from "./forms.ts";
import { phrase } from "./phrases.ts";
import { speak } from "./speech.ts";
import { bestVoice } from "./voices.ts";

export type Picked = Pick<LanguagePicker, "main" | "beside">;

export const languageButton = (open: Action) =>
  button(phrase("Language"), "globe", open, { key: "language", kind: "sb-quiet sb-bare sb-globe" });

export function languageDialog(picker: LanguagePicker, pick: (it: Picked) => void, close: Action) {
  const { offered, main, beside } = picker;
  const all = offered.map(
    ({ code, name }): Choice<string> => [code, h("bdi", { lang: code }, name)],
  );
  // Translators: no second language.
  const seconds: Choice<string>[] = [
    ["", phrase("None")],
    ...all.filter(([code]) => code !== main),
  ];
  const [first, second] = [phrase("Language"), phrase("Also show each line in")];
  const help = phrase(
    "The translations are model-made, by AI. No native speaker has checked them.",
  );
  const body = h(
    "div.sb-dialog-body.sb-languages",
    choices(first, all, main, (code) => pick({ main: code, beside })),
    h("h3", second),
    choices(second, seconds, beside === main ? "" : beside, (code) => pick({ main, beside: code })),
    h("p.sb-note", help),
  );
  return dialog(first, close, body);
}

/** It is always the same height, so nothing moves. A tap says it, and shows all of a long one. */
export function secondLine(
  line: SecondLine,
  whole: string | undefined,
  show: (whole: string) => void,
) {
  const { code, direction, words, signs } = line;
  const open = Boolean(words) && whole === words;
  const onclick = () => {
    if (!open) speak(words, { inTap: true, code, signs });
    show(open ? "" : words);
  };
  const props = {
    type: "button",
    lang: code,
    dir: direction,
    "aria-expanded": String(open),
    onclick,
  };
  const said = h(
    "button.sb-flex",
    props,
    bestVoice(code) && icon("speak"),
    h("span", { class: words.length < 50 && "sb-brief" }, words),
  );
  return h("div.sb-second-line", words && said);
}
