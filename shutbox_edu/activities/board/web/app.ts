// What every part of the board's script is given: Python's view, and the page's scratch state.

import type { App } from "#engine/screen.ts";
import type { Helps } from "#views/activities/board/scene";
import type { Form } from "#views/activities/board/settings";
import type { BoardView } from "#views/activities/board/view";

/** The settings as they are being edited. Each house rule's value is under the rule's name. */
export type Draft = Form & Record<string, unknown>;

/** Real dice, part of the way through being tapped in. */
export interface Entry {
  count: number;
  faces: number[];
}

interface Ui {
  /** How far the game had got at the last view. */
  moves: number;
  entry: Entry | null;
  /** Whether the scoreboard is open. */
  scores: boolean;
  /** Set while Settings is open. */
  form: Draft | null;
  /** It outlasts the dialog. `from` is the form that it began as, in JSON. */
  draft: { from: string; form: Draft } | null;
  helps: Helps;
  /** Start has been pressed, so a refusal belongs in the dialog. */
  starting: boolean;
  /** Whether "Start a new game?" is open. */
  asking: boolean;
}

export type Board = App<BoardView, Ui>;
