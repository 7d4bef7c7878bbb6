// Results for the projector. Python sends it no names.

import { h, picture } from "#engine/dom.js";
import { choices, select } from "#engine/forms.js";
import { go, note, top } from "../../web/parts.js";
import { bars } from "../../web/results.js";
import "./tab.css";

/** A pool's charts, one for each model, belong together. */
function rivals(pools) {
  const found = new Map();
  for (const pool of pools) {
    const key = pool.name + pool.heading;
    found.set(key, [...(found.get(key) ?? []), pool]);
  }
  return [...found];
}

function pooled(charts) {
  const [{ counts, words }] = charts;
  const count = ([label, times]) =>
    h("div", h("dt", String(label)), h("dd", times.toLocaleString("en")));
  const drawn = charts.map(({ svg }) => picture(svg));
  return [
    h("div.sb-rivals", drawn),
    counts.length > 0 && h("dl.sb-counts.sb-wrap", counts.map(count)),
    note(words),
  ];
}

function inOrder(order, panels) {
  const place = ([, , , mark]) => (order.includes(mark) ? order.indexOf(mark) : order.length);
  return panels.sort((a, b) => place(a) - place(b));
}

export function draw(app, room) {
  const { ui, view, set } = app;
  const { lessons, address, dice, order, questions, pools, size } = view.body;
  const options = [["", "All our dice"], ...lessons];
  const pick = (lesson) => go(app, { lesson });
  const prediction = ({ question, answers, answered, name }, n) => {
    const parts = [h("h2", question), bars(answers), note(`${answered} of ${size} have predicted`)];
    return [question, `Prediction ${n + 1}`, parts, name];
  };
  const result = ([key, all]) => [key, all[0].heading, pooled(all), all[0].name];
  // One at a time: it can be read from the back, and the results wait for the predictions.
  const panels = dice
    ? [["dice", "Dice", pooled([dice])]]
    : inOrder(order, [...questions.map(prediction), ...rivals(pools).map(result)]);
  const [name, , shown] = panels.find(([name]) => address + name === ui.panel) ?? panels[0] ?? [];
  const show = (name) => set({ panel: address + name });
  const names = panels.map(([name, label]) => [name, label]);
  const panel = h("div.sb-card.sb-stack", { key: name }, shown ?? note("Waiting for predictions…"));
  return [
    top(app, "Our results", select(options, address, pick, { "aria-label": "Show" }), room),
    panels.length > 1 && choices("Part of the lesson", names, name, show),
    h("div.sb-projected", panel),
  ];
}
