// Play by switches, which reach a browser as Space and Enter. With one, a highlight steps by itself
// and either key presses. With two, Space steps and Enter presses.

/** The event that a root sends at each use of a switch, whose key goes no further. */
export const SWITCHED = "sb-switched";

const DWELL = 2000; // Milliseconds on each thing.
const CONTROLS = "a[href], button, summary, select, input[type=checkbox], input[type=radio]";
// Changing pupil signs a child out, and the pages for signing in have no scan.
const PASSED_OVER = "[aria-disabled], :disabled, [inert], [inert] *, .sb-who";
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio])";
const [ANSWER, MAIN, OTHER, WAY_OUT] = [0, 1, 2, 3];

function rank(control: Element) {
  if (control.closest(".sb-bar, .sb-masthead, .sb-dialog-head")) return WAY_OUT;
  if (control.matches("[data-next], .sb-go")) return MAIN;
  return control.matches(".sb-button:not(.sb-key)") ? OTHER : ANSWER;
}

/** What can be pressed now, in the order of the scan. */
function controls(root: HTMLElement) {
  const within = [...root.querySelectorAll("dialog[open]")].at(-1) ?? root;
  const folded = "details:not([open]) > :not(summary)";
  return [...within.querySelectorAll<HTMLElement>(CONTROLS)]
    .filter((each) => each.offsetWidth && !each.matches(PASSED_OVER) && !each.closest(folded))
    .sort((one, other) => rank(one) - rank(other));
}

/** No switch can work an open list, so each press takes its next choice. */
function operate(control: HTMLElement) {
  if (!(control instanceof HTMLSelectElement)) return control.click();
  control.selectedIndex = (control.selectedIndex + 1) % control.length;
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Gives a function that stops it. */
export function scan(root: HTMLElement, switches: number) {
  let lit: HTMLElement | undefined;
  let first: HTMLElement | undefined;
  let timer = 0;
  const field = () => root.querySelector<HTMLInputElement>(`:is(${TYPED_IN}):focus`);
  const watching = () => Boolean(root.querySelector(".sb-demonstration"));

  function light(control?: HTMLElement) {
    lit?.removeAttribute("data-scanned");
    lit = control;
    lit?.setAttribute("data-scanned", "");
    if (!field()) {
      lit?.focus({ preventScroll: true });
      lit?.scrollIntoView({ block: "nearest" });
    }
    dwell();
  }

  function dwell() {
    clearTimeout(timer);
    if (switches !== 1) return;
    timer = setTimeout(() => {
      if (!root.isConnected) stop();
      else if (watching() || document.hidden) dwell();
      else step();
    }, DWELL);
  }

  function step() {
    const all = controls(root);
    light(all[(all.indexOf(lit as HTMLElement) + 1) % all.length]);
  }

  /** Start again if there is something new to do. It never comes to rest on a way out. */
  function settle() {
    const all = controls(root);
    if (all[0] === first && (!lit || all.includes(lit))) return;
    [first] = all;
    light(first && rank(first) < WAY_OUT ? first : undefined);
  }

  function press(control: HTMLElement) {
    const goesOn = rank(control) === MAIN && !control.hasAttribute("data-repeat");
    operate(control);
    if (goesOn) first = undefined;
    dwell();
    settle();
  }

  function onKey(event: KeyboardEvent) {
    if (!root.isConnected) return stop();
    const focused = document.activeElement as HTMLElement;
    if (event.key === "Tab" && event.type === "keyup" && controls(root).includes(focused))
      light(focused);
    // Someone who is helping may be typing.
    if (![" ", "Enter"].includes(event.key) || field()?.value) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keyup" || event.repeat) return;
    const endsTheHand = watching();
    root.dispatchEvent(new Event(SWITCHED));
    if (endsTheHand) dwell();
    else if (switches === 2 && event.key === " ") step();
    else if (lit) press(lit);
  }

  function stop() {
    changes.disconnect();
    for (const type of ["keydown", "keyup"] as const) removeEventListener(type, onKey, true);
    lit?.removeAttribute("data-scanned");
    clearTimeout(timer);
  }

  const changes = new MutationObserver(settle);
  const attributeFilter = ["aria-disabled", "disabled", "hidden", "inert", "open"];
  changes.observe(root, { childList: true, subtree: true, attributeFilter });
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, true);
  dwell();
  settle();
  return stop;
}
