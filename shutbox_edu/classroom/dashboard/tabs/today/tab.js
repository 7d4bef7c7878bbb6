// The first tab: who needs help, who is right but counting, who has a focus, and who is on.

import { button, h } from "#engine/dom.js";
import { focusCard, focusFields } from "../../web/focus.js";
import {
  buttons,
  card,
  counted,
  factNames,
  go,
  hasServer,
  howToOpen,
  link,
  names,
  note,
  pupilLine,
  sheetLink,
  tell,
} from "../../web/parts.js";
import { helpFor } from "../../web/results.js";
import "./tab.css";

const GROUPS_SHOWN = 3;

export function draw(app) {
  const { group, body } = app.view;
  const first = group && !body.begun ? firstSteps(app) : needingHelp(app);
  return h(
    "div.sb-columns",
    h("div.sb-stack", first, stillCounting(app)),
    h("div.sb-stack", focusCard(app, {}), whoIsOn(app)),
  );
}

function firstSteps(app) {
  const { group, joinUrl } = app.view;
  const step = (words, action) => h("li", h("div.sb-row", h("p", words), action));
  const cards = link(app, "Sign-in cards", "print", `print/cards/${group.id}`, { kind: "sb-go" });
  const join = () => go(app, { tab: "join" });
  const show = button("Show how to join", "screen", join, { kind: "sb-go" });
  const steps = [
    !group.nameless &&
      step("Give each pupil their card. It has their three secret pictures.", cards),
    step(["Show the link and the class code, ", h("b", group.code), "."], show),
    step("Press Send to… and pick what they start on. Who needs help will then show here."),
  ];
  return card("Get the class playing", !joinUrl && howToOpen(app), h("ol.sb-steps", steps));
}

function needingHelp(app) {
  const { help, together, sheet, answered, pupils } = app.view.body;
  const helping = (pupil) => h("li.sb-stack", { key: pupil.id }, helpFor(app, pupil));
  return card(
    "Who needs help",
    { tools: help.length > 1 && link(app, "Sheet for them all", "print", sheet) },
    note(
      help.length ? `${counted(help.length, "pupil")}. ` : "Nobody just now. ",
      `${answered} of ${pupils.length} have answered sums.`,
    ),
    groups(
      "Groups to teach together",
      together.map((group) => teachingGroup(app, group)),
    ),
    help.length > 0 && h("ul.sb-helps", help.map(helping)),
  );
}

function stillCounting(app) {
  const { counting } = app.view.body;
  const line = (group) => teachingGroup(app, group, h("p.sb-try", group.words));
  return (
    counting.length > 0 &&
    card(
      "Right, but still counting",
      note("Nothing is wrong. They work many facts out, and are ready for a shorter way."),
      groups("Groups ready for a shorter way", counting.map(line)),
    )
  );
}

/** The largest groups, with the rest a press away. */
function groups(label, lines) {
  const rest = lines.slice(GROUPS_SHOWN);
  const more = h("summary", counted(rest.length, "more group"));
  return [
    lines.length > 0 && h("ul.sb-lines", { "aria-label": label }, lines.slice(0, GROUPS_SHOWN)),
    rest.length > 0 && h("details", more, h("ul.sb-lines", rest)),
  ];
}

function teachingGroup(app, group, advice) {
  const { method, pupils, facts, sheet, focused } = group;
  const set = () => tell(app, "focus", focusFields({ pupils, facts: facts.map(({ key }) => key) }));
  const [label, iconName] = focused ? ["Focus is set", "check"] : ["Focus for a week", "star"];
  const focus = button(label, iconName, set, {
    key: "focus",
    kind: "sb-quiet sb-for-a-week",
    off: focused,
    "aria-label": `${label}: ${method}`,
  });
  const who = h("p", h("b", `Teach “${method.toLowerCase()}” to `), names(group.names));
  return h(
    "li.sb-row.sb-group",
    { key: method },
    h("div", who, note(factNames(facts))),
    buttons(focus, sheetLink(app, method, sheet)),
    advice,
  );
}

function whoIsOn(app) {
  const { pupils } = app.view.body;
  const row = (pupil) =>
    pupilLine(pupil, pupil.doing ? h("b.sb-on", pupil.doing) : h("span.sb-note", pupil.last));
  const on = pupils.filter((pupil) => pupil.doing);
  return card(
    "Who is on",
    { tools: hasServer(app) && h("b", `${on.length} of ${pupils.length}`) },
    pupils.length ? h("ul.sb-lines", pupils.map(row)) : note("Nobody has joined yet."),
  );
}
