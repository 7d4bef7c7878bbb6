// The two pages for the wall. Python sends them no names.

import { button, h, picture } from "#engine/dom.js";
import { choices, select } from "#engine/forms.js";
import { go, howToOpen, note, refresh } from "../../web/parts.js";
import { bars } from "../lessons/tab.js";

function top(app, title, ...tools) {
  const back = button("Dashboard", "back", () => go(app, { tab: "today" }), { kind: "sb-quiet" });
  return [
    h(
      "div.sb-row",
      null,
      back,
      h(app.view.page.served ? "h1.sb-title" : "div.sb-title", null, title),
      h("div.sb-buttons", null, tools, refresh(app)),
    ),
    h("p.sb-said", { role: "status" }, app.ui.said),
  ];
}

export function join(app, room) {
  const { group, body } = app.view;
  if (!group) return top(app, "There is no class to join");
  const step = (words, big, kind) => h("li", null, words, big && h("b", { class: kind }, big));
  const joined = group.nameless ? body.joined : `${body.joined} of ${body.size}`;
  return [
    top(app, ["Join ", h("bdi", null, group.name)], room),
    !body.link && howToOpen(app),
    h(
      "div.sb-projected.sb-joining",
      null,
      h(
        "ol.sb-card",
        null,
        body.link ? step("Go to", body.link, "sb-link") : step("On the home page, press Join"),
        step("Type the class code", group.code, "sb-class-code"),
        step(group.nameless ? "Press Join" : "Tap your name, then your three pictures"),
      ),
      body.qr && h("div.sb-card.sb-qr", null, picture(body.qr), h("p", null, "Or scan this")),
    ),
    h("p.sb-joined", { role: "status" }, h("b", null, joined), " joined"),
  ];
}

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
    h("div", null, h("dt", null, String(label)), h("dd", null, times.toLocaleString("en")));
  const drawn = charts.map(({ svg }) => picture(svg));
  return [
    h("div.sb-rivals", null, drawn),
    counts.length > 0 && h("dl.sb-counts", null, counts.map(count)),
    note(words),
  ];
}

function inOrder(order, panels) {
  const place = ([, , , mark]) => (order.includes(mark) ? order.indexOf(mark) : order.length);
  return panels.sort((a, b) => place(a) - place(b));
}

export function wall(app, room) {
  const { ui, view, redraw } = app;
  const { lessons, address, dice, order, questions, pools, size } = view.body;
  const options = [["", "All our dice"], ...lessons];
  const pick = (lesson) => go(app, { lesson });
  const asked = (each) => [
    h("h2", null, each.question),
    bars(each),
    note(`${each.answered} of ${size} have predicted`),
  ];
  // One at a time: it can be read from the back, and the results wait for the predictions.
  const panels = dice
    ? [["dice", "Dice", pooled([dice])]]
    : inOrder(order, [
        ...questions.map((each, n) => [
          each.question,
          `Prediction ${n + 1}`,
          asked(each),
          each.name,
        ]),
        ...rivals(pools).map(([key, all]) => [key, all[0].heading, pooled(all), all[0].name]),
      ]);
  const [name, , shown] = panels.find(([name]) => address + name === ui.panel) ?? panels[0] ?? [];
  const show = (name) => {
    ui.panel = address + name;
    redraw();
  };
  const names = panels.map(([name, label]) => [name, label]);
  return [
    top(app, "Our results", select(options, address, pick, { "aria-label": "Show" }), room),
    panels.length > 1 && choices("Part of the lesson", names, name, show),
    h(
      "div.sb-projected",
      null,
      h("div.sb-card.sb-stack", { key: name }, shown ?? note("Waiting for predictions…")),
    ),
  ];
}
