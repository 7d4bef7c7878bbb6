// Answering with no pad: on one of a few cards, or by putting counters in a frame.

import { h, picture, pressable } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { counters, wantsDots } from "#engine/toy.ts";
import type { Card } from "#views/activities/practice/answering";
import type { Practice } from "./app.ts";

export function cards({ view, ui, set }: Practice, on: boolean) {
  const one = ({ number, picture: dots }: Card) => {
    const props = {
      key: number,
      "data-answer": number,
      ...pressable(on, () => set({ typed: String(number) })),
      "aria-pressed": String(ui.typed === String(number)),
    };
    const dotted = view.kind !== "glance" && wantsDots(number) && counters(number);
    const face = dots ? picture(dots, "span.sb-picture") : [h("b", number), dotted];
    return h("button.sb-answer-card", props, face);
  };
  return h(
    "div.sb-cards.sb-flex",
    { role: "group", "aria-label": phrase("Answers") },
    view.cards.map(one),
  );
}

export function heap({ view, ui, set, voice }: Practice, on: boolean) {
  const more = Number(ui.typed ?? 0) + 1;
  function put() {
    set({ typed: String(more) });
    voice?.catchUp();
  }
  const props = {
    ...pressable(on && more < view.counted.length, put),
    "aria-label": phrase("Put in a counter"),
    "data-repeat": true,
  };
  return h("div.sb-cards.sb-flex", h("button.sb-answer-card", props, h("i.sb-one-counter")));
}
