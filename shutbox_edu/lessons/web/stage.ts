// Every step is set out in the toy's tray, with each block drawn by a script of its own.
// esbuild takes in every script in steps/web, so a new block is listed nowhere.

import { type Child, h } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { tray } from "#engine/toy.ts";
import type { Block, Choices } from "#views/lessons/stage";
import type { Lesson, View } from "./app.ts";
import "./stage.css";

/** What a script in steps/web exports. */
interface BlockScript {
  default(app: Lesson, block: Block): Child;
  /** True for a piece of the toy. Any other block lies on a card of its own. */
  loose?(block: Block): boolean;
  /** These fill the rack. */
  tiles?(app: Lesson, block: Block): Child[];
  /** These join the step's own, where they are always in sight. */
  buttons?(app: Lesson, block: Block): Child;
  /** It is given the whole stage. */
  hasOwnTray?: boolean;
  /** It is only a way to answer, and nothing to look at. */
  isAnswer?: boolean;
}

declare function require(path: string): BlockScript;

const script = (block: Block) => require(`../steps/web/${block.type}.ts`);

/** With nothing to look at but answers, a step's words take the picture's place. */
export const isBare = ({ blocks }: View) => blocks.every((block) => script(block).isAnswer);

const isChoices = (block: Block): block is Choices => block.type === "choices";

/** The answers on offer, if there are few enough to listen to. */
export function spokenChoices({ blocks }: View) {
  const few = blocks.filter(isChoices).find(({ action, options }) => action && options.length <= 4);
  const [first, ...others] = few?.options.map(String) ?? [];
  // Translators: read aloud between one answer to choose from and the next.
  return others.reduce((said, next) => phrase("{said}. Or, {next}", { said, next }), first);
}

/** `first` lies on the felt before the view's blocks, and `last` after them. */
export function stage(app: Lesson, first: Child[] = [], last?: Child) {
  const { blocks } = app.view;
  const tiles = blocks.flatMap((block) => script(block).tiles?.(app, block) ?? []);
  const kinds = blocks.map((block) => block.type).join(" ");
  const own = blocks.find((block) => script(block).hasOwnTray);
  const drawn = own ? script(own).default(app, own) : tray(tiles, zones(app, first, last));
  return h("div.sb-stage.sb-column", { "data-blocks": kinds }, drawn);
}

export const blockButtons = (app: Lesson) =>
  app.view.blocks.map((block) => script(block).buttons?.(app, block));

/** Cards, and heaps of the loose blocks between them. */
function zones(app: Lesson, first: Child[], last: Child) {
  const parts: { heap?: Child[]; card?: Child }[] = first.some(Boolean) ? [{ heap: first }] : [];
  const lay = (drawn: Child, loose?: boolean) => {
    const heap = parts.at(-1)?.heap;
    if (!loose) parts.push({ card: drawn });
    else if (heap) heap.push(drawn);
    else parts.push({ heap: [drawn] });
  };
  for (const block of app.view.blocks) {
    const { default: draw, loose } = script(block);
    lay(draw(app, block), loose?.(block));
  }
  if (last) lay(last, true);
  return parts.map(({ heap, card }) =>
    heap ? h("div.sb-heap.sb-column", heap) : h("div.sb-sheet.sb-column", card),
  );
}
