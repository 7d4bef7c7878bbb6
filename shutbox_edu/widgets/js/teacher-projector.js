// The two pages for the wall. Python sends them no names.

import { button, h, picture } from "./dom.js";
import { select } from "./forms.js";
import { bars } from "./teacher-lessons.js";
import { go, howToOpen } from "./teacher-parts.js";

function top(app, title, ...tools) {
  const back = button("Dashboard", "back", () => go(app, { tab: "today" }), { kind: "sb-quiet" });
  return [
    h(
      "div.sb-row",
      null,
      back,
      h(app.view.page.served ? "h1.sb-title" : "div.sb-title", null, title),
      h("div.sb-buttons", null, tools),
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

export function wall(app, room) {
  const { body } = app.view;
  const options = [["", "All our dice"], ...body.lessons];
  const pick = (lesson) => go(app, { lesson });
  const drawn = ({ svg, words }, key) =>
    h("div.sb-card.sb-stack", { key }, picture(svg), h("p.sb-note", null, words));
  const asked = (each) =>
    h(
      "div.sb-card.sb-stack",
      { key: each.question },
      h("h2", null, each.question),
      bars(each),
      h("p.sb-note", null, `${each.answered} of ${body.size} have predicted`),
    );
  const shown = body.dice
    ? [drawn(body.dice)]
    : [...body.questions.map(asked), ...body.pools.map(drawn)];
  return [
    top(app, "Our results", select(options, body.address, pick, { "aria-label": "Show" }), room),
    h(
      "div.sb-projected",
      null,
      shown.length ? shown : h("p.sb-joined", null, "Waiting for predictions…"),
    ),
  ];
}
