// A step as the lesson itself draws it. Nothing in it can be pressed.

import { h } from "#engine/dom.ts";
import { sheet } from "../../../../lessons/web/lesson.ts";
import "./replica.css";

const nothing = () => {};
const DEAF = { send: nothing, set: nothing, later: nothing, busy: nothing };
const PAGE = { served: false, paused: false, refusal: "", inClass: true, handsIn: false };

const LEAST = 0.3;

/** Shrink it until all of it shows. */
function fit(frame) {
  const inner = frame.firstChild;
  frame.style.removeProperty("--shrink");
  let shrink = Number(getComputedStyle(frame).getPropertyValue("--shrink"));
  while (inner.scrollHeight > inner.clientHeight + 2 && shrink > LEAST) {
    shrink *= 0.92;
    frame.style.setProperty("--shrink", shrink);
  }
}

function fitAll({ root, ui }) {
  ui.resizes ??= new ResizeObserver((frames) => frames.map(({ target }) => fit(target)));
  ui.resizes.disconnect();
  for (const frame of root.querySelectorAll(".sb-replica")) ui.resizes.observe(frame);
}

export function replica(app, screen) {
  queueMicrotask(() => fitAll(app));
  const ui = { picked: screen.checked, typed: "", drafts: {} };
  const step = sheet({ ...DEAF, view: { ...screen, page: PAGE }, ui });
  const page = h("div.sb-app.sb-lesson.sb-served", h("div.sb-screen", step));
  return h("div.sb-replica", { inert: true }, page);
}
