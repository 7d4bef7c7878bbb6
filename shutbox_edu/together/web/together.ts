// Play together: the door, a table, or a box of one's own while the teacher rolls.

import type { Press } from "#engine/link.ts";
import { focusNext, screen } from "#engine/screen.ts";
import type { Aloud } from "#engine/speech.ts";
import * as play from "../../activities/board/web/play.ts";
import type { Door, OwnBox, Table, Together } from "./app.ts";
import * as door from "./door.ts";
import { ownBox } from "./own-box.ts";
import * as table from "./table.ts";
import "./together.css";

const atDoor = (app: Together) => app.view.mode === "door" && (app as Door);
const atTable = (app: Together) => app.view.mode === "table" && (app as Table);

const aloud: Aloud<Together> = {
  on: ({ view }) => view.aloud,
  turn: ({ send }, on) => send("aloud", { on }, { queued: true }),
  words: (app) => (app.view.mode === "door" ? door.question(app as Door) : app.view.spoken),
};

function viewed(app: Together, press: Press | null) {
  const { view, ui } = app;
  if (ui.mode !== view.mode) {
    if (ui.mode) queueMicrotask(() => focusNext(app));
    const fresh = { others: [], adding: false, seen: [], rules: null, leaving: false };
    Object.assign(ui, { mode: view.mode, moves: -1, scores: false, ...fresh });
  }
  const [choosing, seated] = [atDoor(app), atTable(app)];
  if (choosing) door.viewed(choosing, press);
  else if (seated) table.viewed(seated, press);
  else play.viewed(app as OwnBox, press);
}

function draw(app: Together) {
  const [choosing, seated] = [atDoor(app), atTable(app)];
  if (choosing) return door.draw(choosing);
  return seated ? table.draw(seated) : ownBox(app as OwnBox);
}

const key = (app: Together, event: KeyboardEvent) => !atDoor(app) && play.key(app as Table, event);

export default screen({ name: "board", draw, viewed, key, aloud, audible: true });
