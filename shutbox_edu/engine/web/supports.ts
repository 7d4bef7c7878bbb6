// What a pupil's supports do to a page. Read-aloud is in speech.ts.

import type { Supports } from "#views/engine/supports";
import { scan } from "./switches.ts";
import { useDots } from "./toy.ts";

const scans = new WeakMap<HTMLElement, { switches: number; stop(): void }>();

/** `root` is the `.sb-app`. Call it before drawing, as often as you like. With none, they end. */
export function applySupports(root: HTMLElement, supports?: Supports) {
  const { dots = false, large = false, switches = 0 } = supports ?? {};
  useDots(dots);
  root.toggleAttribute("data-large", large);
  root.toggleAttribute("data-switches", switches > 0);
  if (switches === (scans.get(root)?.switches ?? 0)) return;
  scans.get(root)?.stop();
  if (switches) scans.set(root, { switches, stop: scan(root, switches) });
  else scans.delete(root);
}
