// The second tap of a double tap does nothing. It is known by its time and place, since on iOS
// a click's `detail` is always 1.

const QUICK = 500; // Milliseconds.
const BOUNCE = 250; // Quicker than anyone enters one roll after another.
const NEAR = 40; // Pixels that a finger may stray between the two.
const CONTROLS = "a, button, label, summary, [role=slider]";

interface Tap {
  control: HTMLElement | null;
  target: Element;
  repeats?: string;
  at: number;
  x: number;
  y: number;
}

/**
 * A `data-repeat` button may be tapped twice, and a `data-repeat="slowly"` one if that is no bounce.
 * Keys, and clicks made by scripts, always pass.
 */
export function guardTaps(root: HTMLElement) {
  let pointed = false;
  let first: Tap | null = null;

  function isEcho(tap: Tap) {
    if (!first || tap.at - first.at > QUICK) return false;
    if (tap.target === first.target)
      return first.repeats === "slowly" ? tap.at - first.at < BOUNCE : first.repeats === undefined;
    if (Math.hypot(tap.x - first.x, tap.y - first.y) > NEAR) return false;
    // A neighbour is meant. Something that has just come under the finger is not.
    return !first.control?.contains(document.elementFromPoint(first.x, first.y));
  }

  function onClick(event: MouseEvent) {
    if (!pointed || !event.isTrusted) return;
    pointed = false; // A label passes its click on to its field, which is not another tap.
    const touched = event.target as Element;
    const control = touched.closest<HTMLElement>(CONTROLS);
    const tap = {
      control,
      target: control ?? touched,
      repeats: control?.dataset.repeat,
      at: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
    };
    if (isEcho(tap)) {
      event.stopPropagation();
      event.preventDefault();
    } else first = tap;
  }

  for (const type of ["pointerdown", "keydown"])
    root.addEventListener(type, () => (pointed = type === "pointerdown"), true);
  root.addEventListener("click", onClick, true);
}
