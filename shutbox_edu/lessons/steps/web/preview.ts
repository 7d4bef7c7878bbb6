// A small picture of the game whose rules are being changed.

import { h, range } from "#engine/dom.ts";
import { die } from "#engine/toy.ts";
import type { Preview } from "#views/lessons/investigation/inventing";
import type { Lesson } from "../../web/app.ts";
import "./preview.css";

export const loose = () => true;

/** Each die shows its highest number. */
export function smallGame({ tiles, dice, sides }: Omit<Preview, "type">) {
  const across = tiles > 8 ? Math.ceil(tiles / 2) : tiles;
  const rack = range(tiles).map((tile) => h("b", tile));
  const thrown = range(dice).map(() => die(sides, { sides }));
  const parts = [h("span.sb-wrap", rack), h("span.sb-centred", thrown)];
  const style = `--across:${Math.max(across, 5)}`;
  return h("span.sb-small-game", { style, "aria-hidden": "true" }, h("span", parts));
}

export default (_: Lesson, game: Preview) => h("div.sb-dispensable", smallGame(game));
