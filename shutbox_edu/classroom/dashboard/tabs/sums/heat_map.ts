// The strip of levels, and the map of the open one.

import { button, type Child, h } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import type { FactChoice } from "#views/classroom/dashboard/pupil_help";
import type { Cell, LevelStanding } from "#views/classroom/dashboard/tabs/sums/heat_map";
import type { SumsView } from "#views/classroom/dashboard/tabs/sums/tab";
import { askFocus } from "../../focus/form.ts";
import type { EndedFocuses } from "../../focus/list.ts";
import { buttons, card, go, link, note, percent, type TabApp } from "../../web/parts.ts";

interface SumsUi extends EndedFocuses {
  recall: boolean; // The map shows recall, not accuracy.
  picked: Map<string, FactChoice> | null; // For a focus, while facts are being picked.
}
export type Sums = TabApp<SumsView, SumsUi>;
type One = SumsView["one"];
type Band = [least: number, colour: string, words: string, ofOnePupil?: string | null];

const ACCURACY: Band[] = [
  [90, "sb-heat-0", "90% or more"],
  [75, "sb-heat-1", "75 to 89%"],
  [50, "sb-heat-2", "50 to 74%"],
  [0, "sb-heat-3", "Under 50%"],
];
// Blues, since working a fact out is no cause for alarm.
const RECALL: Band[] = [
  [80, "sb-recalled", "Recalled by 80% or more", "Recalls"],
  [50, "sb-half-recalled", "50 to 79%", null],
  [0, "sb-worked-out", "Under 50%", "Works it out"],
];

const band = (bands: Band[], share: number | null) =>
  share !== null && bands.find(([least]) => share >= least)?.[1];
const needing = (stuck: number, one: One) =>
  one ? "needs help" : `${stuck} need${stuck > 1 ? "" : "s"} help`;
const flag = (stuck: number, one: One) => stuck > 0 && h("i.sb-flag", one ? "!" : stuck);
const spoken = (...words: Child[]) => words.filter(Boolean).join(", ");

/** Whether any pupil on show has timing on. */
export function isTimed({ one, pupils }: SumsView) {
  return pupils.some(({ id, line }) => line !== null && (!one || id === one.id));
}

export function levelStrip(app: Sums) {
  const { one, pupils, path, level } = app.view.body;
  const stop = ({ number, name, here, secure, stuck }: LevelStanding) => {
    const who = here > 0 && (one ? "Here now" : `${here} here`);
    const known = secure === null ? "not reached" : `${secure}% secure`;
    const props = {
      type: "button",
      key: number,
      "aria-label": spoken(name, who, known, stuck && needing(stuck, one)),
      "aria-pressed": String(number === level.number),
      onclick: () => go(app, { level: String(number), fact: "" }),
    };
    const bar = h("span.sb-filled", h("i", { style: `width: ${secure ?? 0}%` }));
    const lines = [h("b", name), bar, h("small", known), h("strong", who)];
    return h("button.sb-stop", props, lines, flag(stuck, one));
  };
  const choices = [{ id: "", label: "Everyone" }, ...pupils].map(
    ({ id, label }) => [id, label] as const,
  );
  const pick = (pupil: string) => go(app, { pupil, fact: "" });
  return card(
    "Levels, in order",
    { tools: select(choices, one?.id ?? "", pick, { "aria-label": "Whose facts" }) },
    h("div.sb-path", path.map(stop)),
  );
}

export function heatMap(app: Sums) {
  const { one, cells, level } = app.view.body;
  const recall = Boolean(app.ui.tab.recall) && isTimed(app.view.body);
  const part = (heading: string) => {
    const own = cells.filter((each) => each.part === heading);
    const shape = own[0].at ? "sb-triangle" : own[0].example ? "sb-kinds" : "sb-run";
    const drawn = own.map((each) => cell(app, each, recall));
    const grid = h("div.sb-heat", { class: shape }, drawn);
    return [heading && h("h3", heading), h("div.sb-scroll", grid)];
  };
  const sheet = link(app, "Sheet", "print", level.sheet, { "aria-label": "Sheet for this level" });
  return card(
    level.name,
    { key: "map", tools: sheet },
    tools(app, recall),
    [...new Set(cells.map((each) => each.part))].map(part),
    legend(app, recall),
    note(explanation(one, recall)),
  );
}

function explanation(one: One, recall: boolean) {
  if (recall && one) return "A fact needs two timed answers, and to be right when last asked.";
  if (recall) return "How many recall each, of those who get it right and have been timed.";
  if (one) return "How often each was right first time lately. Press one for more.";
  return "How often each was right first time lately, and how many have met it. Press one for more.";
}

function tools(app: Sums, recall: boolean) {
  const { one, pupils, level } = app.view.body;
  const { tab } = app.ui;
  const change = (changes: Partial<SumsUi>) => app.set({ tab: { ...tab, ...changes } });
  const pick = () => change({ picked: tab.picked ? null : new Map() });
  const facts = [...(tab.picked?.values() ?? [])];
  const focus = () => askFocus(app, { pupils: one ? [one.id] : [], facts, level: level.number });
  const label = tab.picked ? `Focus on ${facts.length} picked` : "Focus on this level";
  const off = !pupils.length || (Boolean(tab.picked) && !facts.length);
  return buttons(
    button("Pick facts", "check", pick, { "aria-pressed": String(Boolean(tab.picked)) }),
    button(label, "star", focus, { key: "focus", kind: "sb-focus-on", off }),
    button("Show recall", "hint", () => change({ recall: !recall }), {
      kind: isTimed(app.view.body) ? "" : "sb-absent",
      "aria-pressed": String(recall),
    }),
  );
}

/** A cell's colour, its two lines, and the same for a screen reader. */
function accuracyOf({ right, tried, secure }: Cell, { one, pupils }: SumsView) {
  const state = secure ? "secure" : tried ? "learning" : "not met";
  const under = one ? state : `${tried} of ${pupils.length}`;
  const words = spoken(right !== null && `${right}% right`, under);
  return { colour: band(ACCURACY, right), figure: percent(right), under, words };
}

function recallOf({ recalled, worked_out }: Cell, { one }: SumsView) {
  const timed = recalled + worked_out;
  if (!timed) return { colour: null, figure: "–", under: "can’t tell", words: "can’t tell" };
  const colour = band(RECALL, (100 * recalled) / timed);
  if (one) {
    const words = recalled ? "recalls" : "works it out";
    return { colour, figure: recalled ? "★" : "…", under: words, words };
  }
  const words = `${recalled} of ${timed} recall it`;
  return { colour, figure: `${recalled} of ${timed}`, under: "recall it", words };
}

function cell(app: Sums, each: Cell, recall: boolean) {
  const { one, fact } = app.view.body;
  const { key, name, example, at, own, stuck } = each;
  const { colour, figure, under, words } = (recall ? recallOf : accuracyOf)(each, app.view.body);
  const { picked } = app.ui.tab;
  const pick = () => {
    if (!picked?.delete(key)) picked?.set(key, { key, name });
    app.set({});
  };
  const open = () => go(app, { fact: key === fact?.key ? "" : key });
  const props = {
    type: "button",
    key,
    class: own ? colour : "sb-elsewhere",
    style: at && `grid-area: ${at[0]} / ${at[1]}`,
    "aria-label": spoken(name, words, stuck && needing(stuck, one), !own && "another level"),
    "aria-pressed": String(picked ? picked.has(key) : key === fact?.key),
    onclick: picked ? pick : open,
  };
  const title = example ? [h("strong", name), h("small", example)] : h("small", name);
  const marks = [flag(stuck, one), picked?.has(key) && h("i.sb-flag.sb-picked", "✓")];
  return h("button.sb-fact", props, title, h("b", figure), h("small.sb-under", under), marks);
}

function legend(app: Sums, recall: boolean) {
  const { one, cells } = app.view.body;
  const entry = (mark: Child, words: Child) => h("li.sb-flex", mark, words);
  const swatch = ([, colour, words, ofOne = words]: Band) =>
    (ofOne || !one) && entry(h("i.sb-swatch", { class: colour }), one ? ofOne : words);
  return h(
    "ul.sb-key.sb-flow",
    (recall ? RECALL : ACCURACY).map(swatch),
    entry(flag(2, one), one ? "Needs help" : "Pupils to help"),
    cells.some(({ own }) => !own) && swatch([0, "sb-elsewhere", "Another level"]),
  );
}
