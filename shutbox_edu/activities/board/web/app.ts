// What every part of the board's script is given: Python's view, and the page's scratch state.

import type { App } from "#engine/screen.ts";
import type { Helps } from "#views/activities/board/scene";
import type { Form } from "#views/activities/board/settings";
import type { BoardView, PlayView } from "#views/activities/board/view";
import type { Helped } from "../../practice/web/help.ts";
import type { Draft } from "./rules-form.ts";

/** Real dice, part of the way through being tapped in. */
export interface Entry {
  count: number;
  faces: number[];
}

export interface PlayUi extends Helped {
  /** How far the game had got at the last view. */
  moves: number;
  entry: Entry | null;
  /** Whether the scoreboard is open. */
  scores: boolean;
  /** On the chalkboard, and the sum that it is for. */
  typed: string;
  sum: string;
}

interface SettingsUi {
  /** Set while Settings is open. */
  form: Draft<Form> | null;
  /** It outlasts the dialog. `from` is the form that it began as, in JSON. */
  draft: { from: string; form: Draft<Form> } | null;
  helps: Helps;
  /** Start has been pressed, so a refusal belongs in the dialog. */
  starting: boolean;
  /** Whether "Start a new game?" is open. */
  asking: boolean;
}

export type Play = App<PlayView, PlayUi>;
export type Board = App<BoardView, PlayUi & SettingsUi>;
