// Every step is set out in the toy's tray. A block lies on the felt on a card of its own, unless
// its script's `loose(block)` says that it is a piece of the toy. A script's `tiles` fill the rack.
// One that `hasOwnTray` is given the whole stage.
// esbuild takes in every script in steps/web, so a new block is listed nowhere.

import { h } from "#engine/dom.ts";
import { tray } from "#engine/toy.ts";
import "./stage.css";

const script = (block) => require(`../steps/web/${block.type}.ts`);

/** With nothing to look at but answers, a step's words take the picture's place. */
export const isBare = ({ blocks }) => blocks.every((block) => "isAnswer" in script(block));

/** `first` lies on the felt before the view's blocks. */
export function stage(app, ...first) {
  const { blocks } = app.view;
  const tiles = blocks.flatMap((block) => script(block).tiles?.(app, block) ?? []);
  const kinds = blocks.map((block) => block.type).join(" ");
  const own = blocks.find((block) => "hasOwnTray" in script(block));
  const drawn = own ? script(own).default(app, own) : tray(tiles, zones(app, first));
  return h("div.sb-stage", { "data-blocks": kinds }, drawn);
}

/** A script's `buttons` join the step's own, where they are always in sight. */
export const blockButtons = (app) =>
  app.view.blocks.map((block) => script(block).buttons?.(app, block));

/** Cards, and heaps of the loose blocks between them. */
function zones(app, first) {
  const parts = first.some(Boolean) ? [{ heap: first }] : [];
  for (const block of app.view.blocks) {
    const { default: draw, loose } = script(block);
    const drawn = draw(app, block);
    if (!loose?.(block)) parts.push({ card: drawn });
    else if (parts.at(-1)?.heap) parts.at(-1).heap.push(drawn);
    else parts.push({ heap: [drawn] });
  }
  return parts.map(({ heap, card }) => (heap ? h("div.sb-heap", heap) : h("div.sb-sheet", card)));
}
