// The little box on the Play door has the board's own tiles.

import { patch, range } from "#engine/dom.ts";
import { tile } from "#engine/toy.ts";

export function fillRack(doors) {
  const tiles = range(6).map((number) => tile(number, { open: number !== 2 && number !== 5 }));
  patch(doors.querySelector(".sb-rack"), tiles);
}
