// A step as the lesson itself draws it. Nothing in it can be pressed.

import { h } from "#engine/dom.js";
import { sheet } from "../../../lessons/web/lesson.js";
import "./replica.css";

const nothing = () => {};
const DEAF = { send: nothing, set: nothing, later: nothing, busy: nothing };
const PAGE = { served: false, paused: false, refusal: "", inClass: true };

export function replica(view) {
  const ui = { picked: view.checked, typed: "", drafts: {} };
  const step = sheet({ ...DEAF, view: { ...view, page: PAGE }, ui });
  const page = h("div.sb-app.sb-lesson.sb-served", h("div.sb-screen", step));
  return h("div.sb-replica", { inert: true }, page);
}
