// Work that Python has not been sent yet: what is picked, drawn or half typed. It outlasts Back and
// Next, and on a served page a reload too. Each draft is kept under its view's `sheet`.

import type { Press } from "#engine/link.ts";
import type { Drafts, Lesson, View } from "./app.ts";

const SHELF = "shutbox-drafts";

/** Under plain Voila a reload starts afresh, perhaps for another child. */
const mayShelve = ({ page }: Lesson["view"]) => page.served && !window.shutbox?.savesNothing;

/** A draft belongs to a step only for as long as this stays the same. */
const stampOf = ({ sheet, round, checked, done }: View) =>
  JSON.stringify([sheet, round, checked, done]);

function draftsOf({ view, ui }: Lesson) {
  ui.drafts ??= mayShelve(view) ? shelved() : {};
  return ui.drafts;
}

/** On each new view, put the right `picked` and `typed` in `ui`. */
export function openDraft(app: Lesson, press: Press | null) {
  const { view, ui } = app;
  const stamp = stampOf(view);
  // The pupil may have gone on tapping while a Check was on its way.
  const carriesOn = stamp === ui.stamp || (press?.do === "step" && view.round === ui.round);
  Object.assign(ui, { stamp, round: view.round });
  const draft = draftsOf(app)[view.sheet];
  if (press && view.clear) Object.assign(ui, { picked: [], typed: "" });
  else if (carriesOn) return;
  else if (typeof draft === "object" && draft.stamp === stamp)
    Object.assign(ui, { picked: draft.picked, typed: draft.typed });
  else Object.assign(ui, { picked: [...view.checked], typed: "" });
}

export function keepDraft(app: Lesson) {
  const { view, ui } = app;
  const { picked, typed } = ui;
  const drafts = draftsOf(app);
  const untouched = !picked.length && !typed && !view.checked.length;
  if ((view.done && !view.endless) || untouched) delete drafts[view.sheet];
  else drafts[view.sheet] = { stamp: stampOf(view), picked, typed };
  if (mayShelve(view)) shelve(drafts);
}

/** Writing that Python has yet to acknowledge, if there is any. */
export function unsent(app: Lesson) {
  const text = draftsOf(app)[`${app.view.sheet} writing`];
  return typeof text === "string" ? text : undefined;
}

export function keepUnsent(app: Lesson, text: string | undefined) {
  const drafts = draftsOf(app);
  drafts[`${app.view.sheet} writing`] = text;
  if (mayShelve(app.view)) shelve(drafts);
}

function shelved(): Drafts {
  try {
    return JSON.parse(sessionStorage.getItem(SHELF) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function shelve(drafts: Drafts) {
  try {
    sessionStorage.setItem(SHELF, JSON.stringify(drafts));
  } catch {
    // Storage is blocked or full, so the drafts last only as long as the page.
  }
}
