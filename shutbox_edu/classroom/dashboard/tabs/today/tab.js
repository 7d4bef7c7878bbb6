// The first tab: who needs help, then who is on.

import { button, h } from "#engine/dom.js";
import { card, counted, go, hasServer, howToOpen, link, note, pupilLine } from "../../web/parts.js";
import { helpFor } from "../../web/results.js";
import "./tab.css";

export function draw(app) {
  const { group, body } = app.view;
  const first = group && !body.begun ? firstSteps(app) : needingHelp(app);
  return h("div.sb-columns", first, whoIsOn(app));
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
  const teachingGroup = ({ method, names, sheet }) =>
    h(
      "li.sb-row",
      { key: method },
      h("p", h("b", `Teach “${method.toLowerCase()}” to `), names.map(inList)),
      link(app, "Sheet", "print", sheet, { kind: "sb-quiet", "aria-label": `Sheet for ${method}` }),
    );
  const helping = (pupil) => h("li.sb-stack", { key: pupil.id }, helpFor(app, pupil));
  return card(
    "Who needs help",
    { tools: help.length > 1 && link(app, "Sheet for them all", "print", sheet) },
    note(
      help.length ? `${counted(help.length, "pupil")}. ` : "Nobody just now. ",
      `${answered} of ${pupils.length} have answered sums.`,
    ),
    together.length > 0 &&
      h("ul.sb-lines", { "aria-label": "Groups to teach together" }, together.map(teachingGroup)),
    help.length > 0 && h("ul.sb-helps", help.map(helping)),
  );
}

const inList = (name, place) => [place > 0 && ", ", h("bdi", name)];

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
