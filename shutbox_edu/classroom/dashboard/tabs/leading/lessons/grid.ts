// Pupils by steps. It is one stop for Tab, and the arrow keys move in it.

import { type Child, h, icon } from "#engine/dom.ts";
import { named } from "#engine/screen.ts";
import type { CellState } from "#views/classroom/dashboard/tabs/leading/lessons/grid";
import type { Column, PupilRow } from "#views/classroom/dashboard/tabs/leading/lessons/tab";
import { tell } from "../../../web/parts.ts";
import type { Lessons } from "./tab.ts";
import "./grid.css";

const LONGEST = 12; // A longer list is cut in two, to stand side by side.

export const STATES: Record<CellState, [words: string, iconName?: string]> = {
  waiting: ["Not begun"],
  working: ["Working", "dots"],
  done: ["Done", "dot"],
  skipped: ["Skipped", "next"],
  right: ["Right", "check"],
  mended: ["Wrong, then right", "again"],
  wrong: ["Wrong", "close"],
  unread: ["Needs reading", "pencil"],
};

export function sign(state: CellState) {
  const [, iconName] = STATES[state];
  return h("span.sb-state", { "data-state": state }, iconName && icon(iconName));
}

export function legend() {
  const entry = (state: CellState) => h("li.sb-flex", sign(state), STATES[state][0]);
  const states = Object.keys(STATES) as CellState[];
  const here = h("li.sb-flex", h("span.sb-state.sb-here"), "Is here");
  const paired = h("li.sb-flex", h("span.sb-state.sb-paired"), "With a partner");
  return h("ul.sb-states.sb-flow", { "aria-label": "Key" }, states.map(entry), here, paired);
}

export function grid(app: Lessons) {
  const { pupils, steps } = app.view.body;
  const [row, column] = app.ui.tab.cell ?? [0, 0];
  const focus = [Math.min(row, pupils.length - 1), Math.min(column, steps.length - 1)];
  const lines = pupils.map((pupil, n) => line(app, pupil, n, focus));
  const half = Math.ceil(lines.length / 2);
  const parts = lines.length > LONGEST ? [lines.slice(0, half), lines.slice(half)] : [lines];
  const table = (rows: Child[], n: number) => {
    const name = n ? "Pupils by steps, continued" : "Pupils by steps";
    return h("table", { role: "grid", "aria-label": name }, head(steps), h("tbody", rows));
  };
  const props = {
    style: `--steps:${steps.length}`,
    onkeydown: (event: KeyboardEvent) => move(app, event),
  };
  return h("div.sb-scroll.sb-everyone.sb-flow", props, parts.map(table));
}

function head(steps: Column[]) {
  const heading = ({ sign, phase, icon: iconName, words }: Column) =>
    h(
      "th",
      { scope: "col", title: `${phase}: ${words}` },
      icon(iconName),
      h("span", sign),
      h("span.sb-unseen", ` ${phase}`),
    );
  return h("thead", h("tr", h("th", { scope: "col" }, "Pupil"), steps.map(heading)));
}

function line(app: Lessons, pupil: PupilRow, row: number, focus: number[]) {
  const withWhom = `With ${pupil.partners.join(" and ") || "a partner"}`;
  const cell = (state: CellState, step: number) => {
    const [here, paired] = [pupil.at === step, pupil.together.includes(step)];
    const props = {
      role: "gridcell",
      tabindex: row === focus[0] && step === focus[1] ? 0 : -1,
      class: [here && "sb-here", paired && "sb-paired"].filter(Boolean).join(" "),
      "data-place": `${row} ${step}`,
      "aria-label": `${pupil.label}, ${app.view.body.steps[step].name}: ${STATES[state][0]}${paired ? `. ${withWhom}` : ""}`,
      "aria-current": here && "step",
      onfocus: () => {
        app.ui.tab.cell = [row, step];
      },
      onclick: () => tell(app, "look", { pupil: pupil.id, step }),
    };
    return h("td", props, sign(state));
  };
  const star = pupil.progress?.done && h("b", { role: "img", "aria-label": "Finished" }, "★");
  const about = { role: "img", "aria-label": withWhom, title: withWhom };
  const pair = pupil.together.length > 0 && h("span.sb-flex", about, icon("people"));
  const name = h(
    "th",
    { scope: "row", title: pupil.label },
    h("div.sb-flex", named(pupil, "bdi.sb-clipped"), pair, star),
  );
  return h("tr", { key: pupil.id }, name, pupil.cells.map(cell));
}

function move(app: Lessons, event: KeyboardEvent) {
  const { pupils, steps } = app.view.body;
  const target = event.target as HTMLElement;
  const place = target.closest<HTMLElement>("[data-place]")?.dataset.place;
  if (!place) return;
  const [row, step] = place.split(" ").map(Number);
  const to = {
    ArrowUp: [row - 1, step],
    ArrowDown: [row + 1, step],
    ArrowLeft: [row, step - 1],
    ArrowRight: [row, step + 1],
    Home: [row, 0],
    End: [row, steps.length - 1],
    PageUp: [0, step],
    PageDown: [pupils.length - 1, step],
  }[event.key];
  if (to) app.root.querySelector<HTMLElement>(`[data-place="${to.join(" ")}"]`)?.focus();
  else if (event.key === "Enter" || event.key === " ") target.click();
  else return;
  event.preventDefault();
  event.stopPropagation();
  app.set({});
}
