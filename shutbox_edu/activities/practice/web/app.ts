// What practice's scripts are given.

import type { App } from "#engine/screen.ts";
import type { PracticeView } from "#views/activities/practice/view";
import type { Helped } from "./help.ts";
import type { Stopwatch } from "./stopwatch.ts";

export interface Ui extends Helped {
  typed: string;
  /** The last digit pressed for a tile, and what was picked just after it. */
  spelt: { digit: string; picked: number[] } | null;
  /** Which question is out, so that a new one can be told from a redrawing. */
  showing: string;
  watch: Stopwatch;
  dialog: "grid" | "levels" | null;
  /** The page of My sums. */
  box: number;
}

export type Practice = App<PracticeView, Ui>;
export type View = Practice["view"];
