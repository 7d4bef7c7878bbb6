// How to join, for the projector.

import { h, picture } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import { howToOpen, tell, top } from "../../web/parts.ts";
import "./tab.css";

const OFFLINE = "This computer is on no network. Join the class’s Wi-Fi, and the link will appear.";

export function draw(app, room) {
  const { group, body, joinUrl } = app.view;
  if (!group) return top(app, "There is no class to join");
  const step = (words, big, kind) => h("li", words, big && h("b", { class: kind }, big));
  const joined = group.nameless ? body.joined : `${body.joined} of ${body.size}`;
  const steps = [
    body.link ? step("Go to", body.link, "sb-link") : step("On the home page, press Join"),
    step("Type the class code", group.code, "sb-class-code"),
    step(group.nameless ? "Tap Join, or your animal" : "Tap your name, then your three pictures"),
  ];
  const qr = body.qr && h("div.sb-card.sb-qr", picture(body.qr), h("p", "Or scan this"));
  return [
    top(app, ["Join ", h("bdi", group.name)], room),
    !joinUrl && howToOpen(app),
    joinUrl && !body.link && h("p.sb-tip", OFFLINE),
    h("div.sb-projected.sb-joining", h("ol.sb-card", steps), qr),
    h(
      "div.sb-join-foot",
      h("p.sb-joined", { role: "status" }, h("b", joined), " joined"),
      body.addresses.length > 1 && networks(app),
    ),
  ];
}

function networks(app) {
  const { addresses, address } = app.view.body;
  const choose = (address) => tell(app, "address", { address });
  return h("label", "Link not working? Try another network", select(addresses, address, choose));
}
