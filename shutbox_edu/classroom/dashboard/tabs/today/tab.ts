// The first tab, at a glance: whom to teach what. The rest is folded away.

import { button, type Child, h, icon } from "#engine/dom.ts";
import type { TeachingGroup } from "#views/classroom/dashboard/tabs/today/groups";
import type { Whereabouts } from "#views/classroom/dashboard/tabs/today/tab";
import { setFocusButton } from "../../focus/form.ts";
import { focusList } from "../../focus/list.ts";
import { familiesCard } from "../../web/families.ts";
import { buttons, card, counted, go, hasServer, link, note, pupilLine } from "../../web/parts.ts";
import { tryOneTablet } from "../connecting/tab.ts";
import { howToOpen, openButton } from "../laptop/orders.ts";
import { groupRow, type Today } from "./groups.ts";
import "./tab.css";

const GROUPS_SHOWN = { slips: 4, counts: 2 };

export function draw(app: Today) {
  const { group, body } = app.view;
  const first = group && (!body.begun || body.trial) && firstSteps(app, group);
  const help = (!group || body.begun) && needingHelp(app);
  const shut = group && body.begun && app.view.switchable && !app.view.joinUrl && howToOpen(app);
  return h(
    "div.sb-today",
    h("div.sb-stack", shut, first, help, stillCounting(app)),
    h("div.sb-stack", whoIsOn(app), whoHasAFocus(app), body.begun && familiesCard(app)),
  );
}

/** Only the step that is due has a gold button. */
function firstSteps(app: Today, group: NonNullable<Today["view"]["group"]>) {
  const { joinUrl, switchable, body } = app.view;
  const step = (words: Child, action?: Child, ...more: Child[]) =>
    h("li", h("div.sb-stack", h("div.sb-row", h("p", words), action), more));
  const looks = { kind: joinUrl && "sb-go" };
  const cards = link(app, "Sign-in cards", "print", `print/cards/${group.id}`, looks);
  const show = button("Show how to join", "screen", () => go(app, { tab: "join" }));
  const open = joinUrl ? h("b.sb-on", icon("check"), " Open") : openButton(app);
  const steps = [
    switchable && step("Let the class’s tablets reach this laptop.", open),
    !group.nameless && step("Print the cards. Each has a pupil’s three secret pictures.", cards),
    app.view.onLaptop && step("Try one tablet.", null, body.trial && tryOneTablet(app, body.trial)),
    step(["Show everyone the link and the class code, ", h("b", group.code), "."], show),
  ];
  const shut = !joinUrl && !switchable && howToOpen(app);
  return card("Get the class playing", shut, h("ol.sb-steps", steps));
}

function needingHelp(app: Today) {
  const { help, sheet, answered } = app.view.body;
  const all = link(app, "Sheet for them all", "print", sheet, { kind: "sb-quiet" });
  return card(
    "Who needs help",
    { tools: help.length > 1 && all },
    groupRows(app, "slips") || note(answered ? "Nobody just now." : "No sums answered yet."),
  );
}

function stillCounting(app: Today) {
  const rows = groupRows(app, "counts");
  return rows && card("Right, but still counting", rows);
}

function groupRows(app: Today, trouble: TeachingGroup["trouble"]) {
  const groups = app.view.body.groups.filter((group) => group.trouble === trouble);
  const list = (some: TeachingGroup[]) =>
    h(
      "ul",
      some.map((group) => groupRow(app, group)),
    );
  const rest = groups.splice(GROUPS_SHOWN[trouble]);
  const more = counted(rest.flatMap(({ pupils }) => pupils).length, "more pupil");
  const folded = rest.length > 0 && h("details", h("summary", more), list(rest));
  return groups.length > 0 && h("div", list(groups), folded);
}

/** A card that shows only its title and a `figure` until it is pressed. */
function foldedCard(title: string, figure: Child, ...children: Child[]) {
  const summary = h("summary", h("h2", title), h("span", figure));
  return h("details.sb-card.sb-folded", { key: title }, summary, h("div.sb-stack", children));
}

function whoIsOn(app: Today) {
  const { pupils, answered } = app.view.body;
  if (!pupils.length) return card("Who is on", note("Nobody has joined yet."));
  const row = (pupil: Whereabouts) =>
    pupilLine(pupil, pupil.doing ? h("b.sb-on", pupil.doing) : h("span.sb-note", pupil.last));
  const on = pupils.filter((pupil) => pupil.doing);
  return foldedCard(
    "Who is on",
    hasServer(app) && `${on.length} of ${pupils.length}`,
    note(`${answered} of ${pupils.length} have answered sums.`),
    h("ul.sb-lines", pupils.map(row)),
  );
}

function whoHasAFocus(app: Today) {
  const { focus, pupils } = app.view.body;
  const having = focus.current.flatMap((each) => each.pupils).length;
  const figure = having ? counted(having, "pupil") : "None";
  const set = buttons(setFocusButton(app, {}));
  return pupils.length > 0 && foldedCard("Focus", figure, set, focusList(app));
}
