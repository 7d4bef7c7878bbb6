// The buttons that take data away. They need no page of the server's, so they work on every host.

import { button } from "#engine/dom.ts";
import { dataButton } from "#engine/files.ts";
import type { TabApp } from "../../web/parts.ts";

/** For a lesson's pool, given by its id, or else for the class's dice. */
export function chartData(app: TabApp, lesson: string, [pool, title]: string[]) {
  return dataButton(app, { class: app.view.place.class, lesson, pool, title });
}

export function exportAnswers({ view, send }: TabApp, lesson: string) {
  const save = () => send("answers", { class: view.place.class, lesson }, { queued: true });
  return button("Export answers", "down", save, { kind: "sb-quiet" });
}
