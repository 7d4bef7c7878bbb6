// How to join, for the projector.

import { type Child, h, picture, quietButton } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import type { JoinView } from "#views/classroom/dashboard/tabs/join/tab";
import type { TabApp } from "../../web/parts.ts";
import { go, tell, top } from "../../web/parts.ts";
import { howToOpen } from "../laptop/orders.ts";
import "./tab.css";

type Join = TabApp<JoinView>;

const OFFLINE = "This computer is on no network. Join the class’s Wi-Fi, and the link will appear.";

export function draw(app: Join, room: Child) {
  const { group, body, joinUrl } = app.view;
  if (!group) return top(app, "There is no class to join");
  const step = (words: string, big?: string, kind?: string) =>
    h("li", words, big && h("b", { class: kind }, h("bdi", { dir: "ltr" }, big)));
  const steps = [
    // Translators: the link is shown under "Go to".
    body.link
      ? step(phrase("Go to"), body.link, "sb-link")
      : step(phrase("On the home page, press Join")),
    step(phrase("Type the class code"), group.code, "sb-class-code"),
    step(
      group.nameless
        ? phrase("Tap Join, or your animal")
        : phrase("Tap your name, then your three pictures"),
    ),
  ];
  const qr = body.qr && h("div.sb-card.sb-qr", picture(body.qr), h("p", phrase("Or scan this")));
  return [
    top(app, phrase("Join {name}", { name: group.name }), room),
    !joinUrl && howToOpen(app),
    joinUrl && !body.link && h("p.sb-tip", OFFLINE),
    h("div.sb-projected.sb-joining", h("ol.sb-card", steps), qr),
    h(
      "div.sb-join-foot.sb-flow",
      h("p.sb-joined", { role: "status" }, h("b", body.joined)),
      body.addresses.length > 1 && networks(app),
      joinUrl &&
        app.view.onLaptop &&
        quietButton("No tablet arrives?", "question", () => go(app, { tab: "connecting" })),
    ),
  ];
}

function networks(app: Join) {
  const { addresses, address } = app.view.body;
  const choose = (address: string) => tell(app, "address", { address });
  return h("label", "Link not working? Try another network", select(addresses, address, choose));
}
