// The shelf on the home page, and the toy that a tap on one of its boxes shows.

import { type Action, dialog, h, linkButton, picture } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Toy } from "#views/hosts/home/view";

export function shelf(markup: string, showToy: (level: number) => void) {
  const how = phrase(
    "Get a sum right on three days, and a tile goes in its box. Fill a box to let its toy out.",
  );
  const onclick = ({ target }: Event) => {
    const box = (target as Element).closest("button");
    if (box) showToy(Number(box.value));
  };
  return h("section.sb-boxes", h("div.sb-tray", { markup, onclick }), h("p.sb-note", how));
}

export function toyDialog(toy: Toy, base: string, close: Action) {
  const link = `${base}practice#box-${toy.level}`;
  const body = h("div.sb-dialog-body.sb-toy", picture(toy.picture, "div"), h("p", toy.words));
  const practise = linkButton(phrase("Practise"), "play", link, { kind: "sb-go" });
  return dialog(toy.title, close, body, h("div.sb-dialog-foot.sb-flex.sb-toy-foot", practise));
}
