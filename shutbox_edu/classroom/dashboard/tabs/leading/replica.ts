// A step as the lesson itself draws it. Nothing in it can be pressed.

import { h } from "#engine/dom.ts";
import type { LessonView } from "#views/lessons/view";
import type { View } from "../../../../lessons/web/app.ts";
import { sheet } from "../../../../lessons/web/lesson.ts";
import type { TabApp } from "../../web/parts.ts";
import "./replica.css";

const nothing = () => {};
const DEAF = { send: nothing, set: nothing, later: nothing, busy: () => false };
const PAGE = { served: false, paused: false, refusal: "", inClass: true, handsIn: false };

const LEAST = 0.3;

/** Shrink it until all of it shows. */
function fit(frame: HTMLElement) {
  const inner = frame.children[0];
  frame.style.removeProperty("--shrink");
  let shrink = Number(getComputedStyle(frame).getPropertyValue("--shrink"));
  while (inner.scrollHeight > inner.clientHeight + 2 && shrink > LEAST) {
    shrink *= 0.92;
    frame.style.setProperty("--shrink", String(shrink));
  }
}

function fitAll({ root, ui }: TabApp) {
  ui.resizes ??= new ResizeObserver((frames) =>
    frames.map(({ target }) => fit(target as HTMLElement)),
  );
  ui.resizes.disconnect();
  for (const frame of root.querySelectorAll(".sb-replica")) ui.resizes.observe(frame);
}

export function replica(app: TabApp, screen: LessonView) {
  queueMicrotask(() => fitAll(app));
  const view = { ...(screen as View), page: { ...app.view.page, ...PAGE } };
  const ui = { picked: view.checked, typed: "", drafts: {} };
  const step = sheet({ ...app, ...DEAF, view, ui });
  const page = h("div.sb-app.sb-lesson.sb-served", h("div.sb-screen", step));
  return h("div.sb-replica", { inert: true }, page);
}
