// Work that Python has not been sent yet: what is picked, drawn or half typed. It outlasts Back and
// Next, and on a served page a reload too. Each draft is kept under its view's `sheet`.

const SHELF = "shutbox-drafts";

/** Under plain Voila a reload starts afresh, perhaps for another child. */
const mayShelve = ({ page }) => page.served && !window.shutbox?.savesNothing;

/** A draft belongs to a step only for as long as this stays the same. */
const stampOf = ({ sheet, round, checked, done }) => JSON.stringify([sheet, round, checked, done]);

/** On each new view, put the right `picked` and `typed` in `ui`. */
export function openDraft({ view, ui }, press) {
  const stamp = stampOf(view);
  // The pupil may have gone on tapping while a Check was on its way.
  const carriesOn = stamp === ui.stamp || (press?.do === "step" && view.round === ui.round);
  Object.assign(ui, { stamp, round: view.round });
  ui.drafts ??= mayShelve(view) ? shelved() : {};
  const draft = ui.drafts[view.sheet];
  if (press && view.clear) Object.assign(ui, { picked: [], typed: "" });
  else if (carriesOn) return;
  else if (draft?.stamp === stamp) Object.assign(ui, { picked: draft.picked, typed: draft.typed });
  else Object.assign(ui, { picked: [...view.checked], typed: "" });
}

export function keepDraft({ view, ui }) {
  const { stamp, picked, typed, drafts } = ui;
  const untouched = !picked.length && !typed && !view.checked.length;
  if ((view.done && !view.endless) || untouched) delete drafts[view.sheet];
  else drafts[view.sheet] = { stamp, picked, typed };
  if (mayShelve(view)) shelve(drafts);
}

/** Writing that Python has yet to acknowledge, if there is any. */
export const unsent = ({ view, ui }) => ui.drafts?.[`${view.sheet} writing`];

export function keepUnsent({ view, ui }, text) {
  ui.drafts[`${view.sheet} writing`] = text;
  if (mayShelve(view)) shelve(ui.drafts);
}

function shelved() {
  try {
    return JSON.parse(sessionStorage.getItem(SHELF)) ?? {};
  } catch {
    return {};
  }
}

function shelve(drafts) {
  try {
    sessionStorage.setItem(SHELF, JSON.stringify(drafts));
  } catch {
    // Storage is blocked or full, so the drafts last only as long as the page.
  }
}
