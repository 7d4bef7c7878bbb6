// Invented games, as cards to choose from.

import { h, icon, pressable } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { GameCard } from "#views/lessons/investigation/published";
import type { Games } from "#views/lessons/investigation/publishing";
import type { Lesson } from "../../web/app.ts";
import { withSumsInOrder } from "../../web/written.ts";
import { smallGame } from "./preview.ts";
import "./games.css";

export const hasOwnTray = true;

/** What is on a card. A reason is a child's own words, in whichever direction they run. */
export const gameFace = (card: GameCard) => [
  smallGame(card),
  h(
    "span.sb-game-words",
    h("b", card.rules),
    [card.goal, card.chance, card.plays].map((line) => h("span", line)),
  ),
  card.reason && h("q", { dir: "auto" }, withSumsInOrder(card.reason)),
];

export default function games({ send }: Lesson, { cards, action }: Games) {
  const item = (card: GameCard | null, place: number) => {
    if (!card) return h("li.sb-game-gone", { key: place, "aria-hidden": "true" });
    if (!action) return h("li", { key: place }, h("div.sb-game-card", gameFace(card)));
    const mine = card.whose === "mine";
    const props = {
      ...pressable(true, () => send("step", { action, card: card.id })),
      class: mine && "sb-own-card",
      "data-card": card.id,
    };
    const tag = mine && h("span.sb-game-tag.sb-corner.sb-flex", icon("person"), phrase("Mine"));
    return h("li", { key: place }, h("button.sb-game-card", props, tag, gameFace(card)));
  };
  const list = {
    "aria-label": phrase("Games"),
    class: action ? action === "choose" && "sb-to-choose" : "sb-one-game",
    tabindex: action ? null : 0,
  };
  return h("div.sb-games", h("ul", list, cards.map(item)));
}
