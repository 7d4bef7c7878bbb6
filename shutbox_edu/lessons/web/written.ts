// What a pupil wrote, for others to read.

import { h } from "#engine/dom.ts";

const SUM = /(\d+(?:[.,/]\d+)*(?: ?[-+−×x*÷:=] ?\d+(?:[.,/]\d+)*)+)/;

/** Among Arabic words, a typed 6 - 1 = 5 would be drawn as 5 = 1 - 6. */
export const withSumsInOrder = (text: string) =>
  text.split(SUM).map((part, n) => (n % 2 ? h("bdi", { dir: "ltr" }, part) : part));
