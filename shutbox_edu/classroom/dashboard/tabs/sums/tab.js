// The 45 facts for the class or one pupil, progress week by week, and levels.

import { h, headRow, quietButton, range, row } from "#engine/dom.js";
import { field, select } from "#engine/forms.js";
import { card, chart, go, link, note, percent, pupilButton, tell } from "../../web/parts.js";
import { helpFor } from "../../web/results.js";
import "./tab.css";

const BANDS = [
  [90, "90% or more"],
  [75, "75 to 89%"],
  [50, "50 to 74%"],
  [0, "Under 50%"],
];

const band = (right) =>
  right === null ? "" : `sb-heat-${BANDS.findIndex(([least]) => right >= least)}`;

export function draw(app) {
  const { one, fact, charts } = app.view.body;
  const weeks = charts ? chart(charts) : note("No sums have been answered yet.");
  const about = [fact && aboutFact(app, fact), one && aboutPupil(app, one)];
  const aside = h("div.sb-stack", about, card("Progress", weeks));
  return h("div.sb-columns.sb-aside", heatMap(app), aside, !one && everyone(app));
}

export const said = (_app, press) => press.do === "level" && "The level is set.";

function heatMap(app) {
  const { one, pupils, cells, fact } = app.view.body;
  const cell = ({ key, fact: [small, large], right, tried, secure, stuck }) => {
    const state = secure ? "secure" : tried ? "learning" : "not met";
    const under = one ? state : `${tried} of ${pupils.length}`;
    const flag = stuck > 0 && (one ? "needs help" : `${stuck} need${stuck > 1 ? "" : "s"} help`);
    const words = [`${large} + ${small}`, right !== null && `${right}% right`, under, flag];
    const props = {
      type: "button",
      key,
      class: band(right),
      style: `grid-area: ${large} / ${small}`,
      "aria-label": words.filter(Boolean).join(", "),
      "aria-pressed": String(key === fact?.key),
      onclick: () => go(app, { fact: key === fact?.key ? "" : key }),
    };
    const lines = [h("small", words[0]), h("b", percent(right)), h("small.sb-under", under)];
    return h("button.sb-fact", props, lines, flag && h("i.sb-flag", one ? "!" : stuck));
  };
  const rows = range(9).flatMap((large) => cells.filter((each) => each.fact[1] === large));
  const swatch = ([least, words]) =>
    h("li.sb-flex", h("i.sb-swatch", { class: band(least) }), words);
  const flagged = [h("i.sb-flag", one ? "!" : "2"), one ? "Needs help" : "Pupils to help"];
  const key = h("ul.sb-key", BANDS.map(swatch), h("li.sb-flex", flagged));
  const choices = [["", "Everyone"], ...pupils.map(({ id, label }) => [id, label])];
  const pick = (pupil) => go(app, { pupil, fact: "" });
  const met = !one && ", and how many have met it";
  return card(
    "The 45 facts",
    { tools: select(choices, one?.id ?? "", pick, { "aria-label": "Whose facts" }) },
    note("How often each was right first time lately", met, ". Press one for more."),
    h("div.sb-scroll", h("div.sb-heat", rows.map(cell), key)),
  );
}

function aboutFact(app, { key, sum, method, tried, secure, slipped }) {
  const { one, pupils } = app.view.body;
  const line = (pupil) => {
    const flag = pupil.stuck && h("b.sb-problem", "Needs help");
    const who = h("div.sb-row", pupilButton(app, pupil), flag);
    return h("li", { key: pupil.id }, who, note(pupil.wrong.join("; ")));
  };
  return card(
    sum,
    { key: "fact", tools: link(app, "Sheet", "print", `print/worksheet?facts=${key}`) },
    !one && h("p", `${tried} of ${pupils.length} have met it. It is secure for ${secure}.`),
    h("p.sb-try", method),
    slipped.length > 0 && h("ul.sb-lines", slipped.map(line)),
  );
}

function aboutPupil(app, one) {
  const pupil = app.view.body.pupils.find(({ id }) => id === one.id);
  const totals = `${pupil.asked} asked, ${percent(pupil.right)} right first time, ${pupil.secure} of 45 facts secure.`;
  const back = () => go(app, { pupil: "" });
  return card(
    one.facts.length ? "Needs help" : "No help needed just now",
    { key: "pupil", tools: quietButton("Everyone", "back", back) },
    helpFor(app, one),
    h("p", pupil.asked ? totals : "No sums answered yet."),
    field(`Set the level${pupil.level ? ` (now ${pupil.level})` : ""}`, level(app, pupil)),
  );
}

function level(app, pupil, props) {
  const options = [[null, "Automatic"], ...app.view.body.levels];
  const set = (level) => tell(app, "level", { pupil: pupil.id, level });
  return select(options, pupil.set, set, props);
}

function everyone(app) {
  const cells = (pupil) => [
    pupilButton(app, pupil),
    pupil.asked || "–",
    percent(pupil.right),
    pupil.secure ?? "–",
    pupil.stuck ? h("b.sb-problem", pupil.stuck) : pupil.asked ? "0" : "–",
    pupil.level ?? "–",
    level(app, pupil, { "aria-label": `Level for ${pupil.label}` }),
  ];
  const headings = [
    "Pupil",
    "Sums asked",
    "Right first time",
    "Facts secure",
    "Facts needing help",
    "Level now",
    "Set level",
  ];
  const rows = app.view.body.pupils.map((pupil) => row(cells(pupil), pupil.id));
  const table = h("table.sb-table", headRow(headings), h("tbody", rows));
  return card("Pupil by pupil", h("div.sb-scroll", table));
}
