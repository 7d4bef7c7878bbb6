// "My sums" and the choice of level.

import {
  type Action,
  button,
  dialog,
  h,
  headRow,
  icon,
  type Props,
  range,
  row,
} from "#engine/dom.ts";
import { type Choice, choices } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { Page, SumStatus } from "#views/activities/practice/my_sums";
import type { Status } from "#views/sums/memory";
import type { Practice } from "./app.ts";

const meanings = (): Record<Status, string> => ({
  unseen: phrase("Not yet"),
  learning: phrase("Learning"),
  secure: phrase("I know it"),
  due: phrase("Try it again"),
});

const shape = (status: string, props?: Props) =>
  h("span.sb-shape", { class: status === "secure" ? "sb-star" : `sb-is-${status}`, ...props });
const flag = (kind?: string) => h("span.sb-flag.sb-mark", { class: kind }, icon("flag"));

function marks(status: Status, tricky = false) {
  const meaning = meanings()[status];
  const label = tricky ? phrase("{status}, tricky", { status: meaning }) : meaning;
  return [shape(status, { role: "img", "aria-label": label }), tricky && flag("sb-corner")];
}

function grid(cells: Page["grid"]) {
  const rows = cells.map((line, n) => row([n + 1, ...line.map((cell) => marks(...cell))]));
  return h("table", headRow(["+", ...range(9)]), h("tbody", rows));
}

/** A tile for each sum. Those not yet met lie face down. */
function tiles({ met, size }: Page) {
  const one = ([sum, status, tricky]: SumStatus) => h("li.sb-flex", marks(status, tricky), sum);
  const backs = range(size - met.length).map(() => h("li.sb-flex.sb-unmet", marks("unseen")));
  return h("ul.sb-met", { class: size < 12 && "sb-few" }, met.map(one), backs);
}

/** One box at a time, starting with the child's own. */
export function mySums({ view: { boxes }, ui: { box: page = 0 }, set }: Practice, close: Action) {
  const box = boxes[page];
  const full = box.stars === box.size;
  const turn = (label: string, iconName: string, step: number) =>
    button(label, iconName, () => set({ box: (page + step + boxes.length) % boxes.length }), {
      kind: "sb-bare",
      "data-repeat": true,
    });
  const stars = phrase("{number} of {total}", { number: box.stars, total: box.size });
  const count = h("p.sb-flex", h("span.sb-star"), stars);
  const pager = h(
    "div.sb-pager.sb-flex",
    turn(phrase("Box before"), "back", -1),
    h("div.sb-pile", { "aria-live": "polite" }, h("h3", box.name), count),
    turn(phrase("Next box"), "next", 1),
  );
  const meaning = ([status, words]: [string, string]) => h("li.sb-flex", shape(status), words);
  const scrolls = { key: box.name, tabindex: 0, role: "group", "aria-label": box.name };
  const body = h(
    "div.sb-known",
    pager,
    h(full ? "p.sb-full.sb-flex" : "p.sb-note", full && icon("cup"), box.words),
    h("div.sb-tray", h("div.sb-baize", scrolls, box.grid.length ? grid(box.grid) : tiles(box))),
    h(
      "ul.sb-meanings.sb-wrap",
      Object.entries(meanings()).map(meaning),
      h("li.sb-flex", flag(), phrase("Tricky")),
    ),
  );
  return dialog(phrase("My sums"), close, body);
}

export function levels({ view, send }: Practice, close: Action) {
  const options: Choice<number | null>[] = [[null, phrase("Choose for me"), "star"]];
  for (const [level, name, example] of view.levels) options.push([level, example, null, name]);
  const buttons = choices(phrase("Levels"), options, view.level, (level) =>
    send("level", { level }),
  );
  const body = view.focused ? h("p", view.focused) : buttons;
  return dialog(phrase("Level"), close, h("div.sb-dialog-body.sb-levels", body));
}
