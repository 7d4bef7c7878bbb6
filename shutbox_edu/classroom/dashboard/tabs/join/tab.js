// How to join, for the projector.

import { h, picture } from "#engine/dom.js";
import { howToOpen, top } from "../../web/parts.js";
import "./tab.css";

export function draw(app, room) {
  const { group, body } = app.view;
  if (!group) return top(app, "There is no class to join");
  const step = (words, big, kind) => h("li", words, big && h("b", { class: kind }, big));
  const joined = group.nameless ? body.joined : `${body.joined} of ${body.size}`;
  const steps = [
    body.link ? step("Go to", body.link, "sb-link") : step("On the home page, press Join"),
    step("Type the class code", group.code, "sb-class-code"),
    step(group.nameless ? "Press Join" : "Tap your name, then your three pictures"),
  ];
  const qr = body.qr && h("div.sb-card.sb-qr", picture(body.qr), h("p", "Or scan this"));
  return [
    top(app, ["Join ", h("bdi", group.name)], room),
    !body.link && howToOpen(app),
    h("div.sb-projected.sb-joining", h("ol.sb-card", steps), qr),
    h("p.sb-joined", { role: "status" }, h("b", joined), " joined"),
  ];
}
