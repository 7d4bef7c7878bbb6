// The board, with its own settings.

import { holder } from "#engine/company.ts";
import { quietButton } from "#engine/dom.ts";
import type { Press } from "#engine/link.ts";
import { phrase } from "#engine/phrases.ts";
import { bar, focusNext, screen } from "#engine/screen.ts";
import type { Aloud } from "#engine/speech.ts";
import type { Board } from "./app.ts";
import * as play from "./play.ts";
import { openSettings, settings } from "./settings.ts";

const aloud: Aloud<Board> = {
  on: ({ view }) => view.helps.aloud,
  turn: ({ view, send }, on) => send("helps", { ...view.helps, aloud: on }),
  words: ({ view }) => view.spoken,
};

function viewed(app: Board, press: Press | null) {
  const { view, ui } = app;
  if (press?.do === "start" && !view.page.refusal) {
    Object.assign(ui, { form: null, draft: null, moves: -1 });
    queueMicrotask(() => focusNext(app)); // Not back to Settings, as when it is only closed.
  }
  // Behind Settings the computer waits, so that the game is as it was left.
  play.viewed(app, press, () => Boolean(ui.form));
}

function draw(app: Board) {
  const { view, ui } = app;
  const opener = quietButton(phrase("Settings"), "settings", () => openSettings(app));
  return [
    bar(app, play.title(view), play.tools(app), opener),
    play.surface(app, { holder: holder(view.page) }),
    ui.form && settings(app, ui.form),
  ];
}

export default screen({ name: "board", draw, viewed, key: play.key, aloud, audible: true });
