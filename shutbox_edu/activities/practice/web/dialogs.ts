// "My sums" and the choice of level.

import { button, dialog, h, headRow, icon, range, row } from "#engine/dom.ts";
import { choices } from "#engine/forms.ts";

const STATUSES = {
  unseen: "Not yet",
  learning: "Learning",
  secure: "I know it",
  due: "Try it again",
};

const shape = (status, props) =>
  h("span.sb-shape", { class: status === "secure" ? "sb-star" : `sb-is-${status}`, ...props });
const flag = () => h("span.sb-flag", icon("flag"));

function marks(status, tricky) {
  const label = tricky ? `${STATUSES[status]}, tricky` : STATUSES[status];
  return [shape(status, { role: "img", "aria-label": label }), tricky && flag()];
}

function grid(cells) {
  const rows = cells.map((line, n) => row([n + 1, ...line.map((cell) => marks(...cell))]));
  return h("table", headRow(["+", ...range(9)]), h("tbody", rows));
}

/** A tile for each sum. Those not yet met lie face down. */
function tiles({ met, size }) {
  const one = ([sum, status, tricky]) => h("li.sb-flex", marks(status, tricky), sum);
  const backs = range(size - met.length).map(() => h("li.sb-flex.sb-unmet", marks("unseen")));
  return h("ul.sb-met", { class: size < 12 && "sb-few" }, met.map(one), backs);
}

/** One box at a time, starting with the child's own. */
export function mySums({ view: { boxes }, ui, set }, close) {
  const box = boxes[ui.box];
  const full = box.stars === box.size;
  const turn = (label, iconName, step) =>
    button(label, iconName, () => set({ box: (ui.box + step + boxes.length) % boxes.length }), {
      kind: "sb-bare",
      "data-repeat": true,
    });
  const count = h("p.sb-flex", h("span.sb-star"), `${box.stars} of ${box.size}`);
  const pager = h(
    "div.sb-pager.sb-flex",
    turn("Box before", "back", -1),
    h("div.sb-pile", { "aria-live": "polite" }, h("h3", box.name), count),
    turn("Next box", "next", 1),
  );
  const meaning = ([status, words]) => h("li.sb-flex", shape(status), words);
  const scrolls = { key: box.name, tabindex: 0, role: "group", "aria-label": box.name };
  const body = h(
    "div.sb-known",
    pager,
    h(full ? "p.sb-full.sb-flex" : "p.sb-note", full && icon("cup"), box.words),
    h("div.sb-tray", h("div.sb-baize", scrolls, box.grid.length ? grid(box.grid) : tiles(box))),
    h(
      "ul.sb-meanings.sb-wrap",
      Object.entries(STATUSES).map(meaning),
      h("li.sb-flex", flag(), "Tricky"),
    ),
  );
  return dialog("My sums", close, body);
}

export function levels({ view, send }, close) {
  const options = [
    [null, "Choose for me", "star"],
    ...view.levels.map(([level, name, example]) => [level, example, null, `${level}. ${name}`]),
  ];
  const buttons = choices("Levels", options, view.level, (level) => send("level", { level }));
  const body = view.focused ? h("p", view.focused) : buttons;
  return dialog("Level", close, h("div.sb-dialog-body.sb-levels", body));
}
