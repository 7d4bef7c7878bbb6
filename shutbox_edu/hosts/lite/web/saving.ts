// Each open notebook is saved soon after it changes, and before the page is left.

import { saveFile } from "#engine/files.ts";
import { show } from "./bar.ts";
import type { Panel } from "./jupyter.d.ts";

const EVERY = 3000; // Milliseconds.

const savers = new Set<() => Promise<boolean>>();

/** No save is begun while `busy`. */
export function keepSaved({ context, disposed }: Panel, busy: () => boolean) {
  let changed = false;
  let turn = Promise.resolve(true);
  async function saveNow(savedLast: boolean) {
    if (!changed) return savedLast; // So one that was refused is not sent again and again.
    changed = false;
    const saved = await context.save().then(
      () => true,
      () => false,
    );
    show({ saving: saved ? (changed ? "soon" : "done") : "refused" });
    return saved;
  }
  const save = () => {
    turn = turn.then(saveNow);
    return turn;
  };
  context.model.contentChanged.connect(() => {
    changed = true;
    show({ saving: "soon" });
  });
  const timer = setInterval(() => busy() || save(), EVERY);
  savers.add(save);
  // What is on the screen, since it matters most when that cannot be saved.
  const file = () => ({
    name: context.path.replace(/.*\//, ""),
    text: JSON.stringify(context.model.toJSON(), null, 1),
  });
  show({ download: () => saveFile(file(), "application/x-ipynb+json") });
  disposed.connect(() => {
    clearInterval(timer);
    savers.delete(save);
  });
}

const saveAll = () => Promise.all([...savers].map((save) => save()));

/** With no address, it loads this page again. */
export async function leave(address?: string, evenIfRefused = false) {
  const go = () => (address ? location.assign(address) : location.reload());
  if ((await saveAll()).every(Boolean) || evenIfRefused) go();
  else show({ leaveAnyway: go });
}

document.addEventListener("visibilitychange", () => document.hidden && saveAll());
