// The first tab: who needs help, then who is on.

import { button, h } from "#engine/dom.js";
import {
  card,
  counted,
  cross,
  go,
  howToOpen,
  link,
  named,
  note,
  pupilButton,
} from "../../web/parts.js";

export function today(app) {
  const { group, body } = app.view;
  const first = group && !body.begun ? firstSteps(app) : needingHelp(app);
  return h("div.sb-columns", null, first, whoIsOn(app));
}

function firstSteps(app) {
  const { group, joinUrl } = app.view;
  const step = (words, action) => h("li", null, h("div.sb-row", null, h("p", null, words), action));
  return card(
    "Get the class playing",
    null,
    !joinUrl && howToOpen(app),
    h(
      "ol.sb-steps",
      null,
      !group.nameless &&
        step(
          "Give each pupil their card. It has their three secret pictures.",
          link(app, "Sign-in cards", "print", `print/cards/${group.id}`, { kind: "sb-go" }),
        ),
      step(
        ["Show the link and the class code, ", h("b", null, group.code), "."],
        button("Show how to join", "screen", () => go(app, { tab: "join" }), { kind: "sb-go" }),
      ),
      step("Press Send to… and pick what they start on. Who needs help will then show here."),
    ),
  );
}

function needingHelp(app) {
  const { help, together, sheet, answered, pupils } = app.view.body;
  const teachingGroup = ({ method, names, sheet }) =>
    h(
      "li.sb-row",
      { key: method },
      h("p", null, h("b", null, `Teach “${method.toLowerCase()}” to `), names.map(inList)),
      link(app, "Sheet", "print", sheet, { kind: "sb-quiet", "aria-label": `Sheet for ${method}` }),
    );
  return card(
    "Who needs help",
    { tools: help.length > 1 && link(app, "Sheet for them all", "print", sheet) },
    note(
      help.length ? `${counted(help.length, "pupil")}. ` : "Nobody just now. ",
      `${answered} of ${pupils.length} have answered sums.`,
    ),
    together.length > 0 &&
      h("ul.sb-lines", { "aria-label": "Groups to teach together" }, together.map(teachingGroup)),
    help.length > 0 &&
      h(
        "ul.sb-helps",
        null,
        help.map((pupil) => h("li.sb-stack", { key: pupil.id }, helpFor(app, pupil))),
      ),
  );
}

const inList = (name, place) => [place > 0 && ", ", h("bdi", null, name)];

export function helpFor(app, pupil) {
  const fact = ({ sum, wrong }) => [
    h("dt", { key: sum }, sum),
    h(
      "dd",
      { key: sum },
      wrong.length ? wrong.map((said) => h("div", null, cross(), said)) : "Not answered",
    ),
  ];
  const label = `Sheet for ${pupil.label}`;
  return [
    h(
      "div.sb-row",
      null,
      pupilButton(app, pupil),
      link(app, "Sheet", "print", pupil.sheet, { kind: "sb-quiet", "aria-label": label }),
    ),
    pupil.facts.length > 0 && h("dl.sb-slips", null, pupil.facts.map(fact)),
    pupil.more > 0 && note(`and ${counted(pupil.more, "more fact")}`),
    pupil.next && h("p.sb-try", null, h("b", null, `Try for ${pupil.facts[0].sum}. `), pupil.next),
  ];
}

function whoIsOn(app) {
  const { pupils } = app.view.body;
  const row = (pupil) =>
    h(
      "li.sb-row",
      { key: pupil.id },
      h("span.sb-named", null, named(pupil)),
      pupil.doing ? h("b.sb-on", null, pupil.doing) : h("span.sb-note", null, pupil.last),
    );
  const on = pupils.filter((pupil) => pupil.doing);
  return card(
    "Who is on",
    { tools: app.view.page.served && h("b", null, `${on.length} of ${pupils.length}`) },
    pupils.length ? h("ul.sb-lines", null, pupils.map(row)) : note("Nobody has joined yet."),
  );
}
