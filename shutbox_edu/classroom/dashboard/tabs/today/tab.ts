// The first tab: who needs help, who is right but counting, who has a focus, and who is on.

import { button, h } from "#engine/dom.ts";
import { familiesCard } from "../../web/families.ts";
import { askFocus, focusCard, focusFields, focusOf } from "../../web/focus.ts";
import { helpFor } from "../../web/helping.ts";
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
} from "../../web/parts.ts";
import "./tab.css";

// The rest of each list is a press away.
const SHOWN = { together: 3, help: 6, counting: 2 };

export function draw(app) {
  const { group, body } = app.view;
  const first = group && !body.begun ? firstSteps(app) : needingHelp(app);
  const families = body.begun && familiesCard(app);
  return h(
    "div.sb-columns",
    first,
    h("div.sb-stack", stillCounting(app), focusCard(app, {}), families, whoIsOn(app)),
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
    folded(
      "ul.sb-lines",
      together,
      SHOWN.together,
      (group) => teachingGroup(app, group),
      moreGroups,
    ),
    folded("ul.sb-helps", help, SHOWN.help, helping, morePupils),
  );
}

function stillCounting(app) {
  const { counting } = app.view.body;
  const line = (group) => teachingGroup(app, group, h("p.sb-try", group.words));
  return (
    counting.length > 0 &&
    card(
      "Right, but still counting",
      folded("ul.sb-lines", counting, SHOWN.counting, line, moreGroups),
    )
  );
}

const moreGroups = (rest) => counted(rest.length, "more group");
const morePupils = (rest) => [
  `${counted(rest.length, "more pupil")}: `,
  names(rest.map(({ label }) => label)),
];

/** The first few of a list, then the rest under a `summary` of them. */
function folded(list, items, shown, line, summary) {
  const rest = items.slice(shown);
  return h(
    "div",
    items.length > 0 && h(list, items.slice(0, shown).map(line)),
    rest.length > 0 && h("details", h("summary", summary(rest)), h(list, rest.map(line))),
  );
}

function teachingGroup(app, group, advice) {
  const { method, pupils, facts, sheet, focused } = group;
  const set = () => {
    // Facts can be added to facts, but they would take a level's place, so that is asked first.
    if (pupils.some((id) => focusOf(app, id)?.level)) askFocus(app, { pupils, facts });
    else tell(app, "add_focus", focusFields({ pupils, facts }));
  };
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
    { key: group.key },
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
