// What a lesson's scripts are given: Python's view, and the page's scratch state.

import type { App } from "#engine/screen.ts";
import type { LessonView } from "#views/lessons/view";

/** A step may leave out any part of its stage, but Python has filled each in by now. */
export type View = Required<LessonView>;

/** What was picked or typed at one step, and has not been checked. */
export interface Draft {
  stamp: string;
  picked: number[];
  typed?: string;
}

/** By the view's `sheet`. Writing that has not been sent is kept beside them, as plain text. */
export type Drafts = Record<string, Draft | string | undefined>;

interface Ui {
  typed: string;
  drafts: Drafts;
  /** These four are as they were in the last view, to tell what has changed. */
  stamp: string;
  round: unknown;
  sheet: string;
  words: string;
  /** When the teacher last brought the class to this step of a notebook. */
  called: number;
  /** Whether the voice is on, and what it is to read next. */
  reading: boolean;
  news: string;
  presses: number;
  /** Whether "Start again?" is open. */
  restarting: boolean;
}

export type Lesson = App<View, Ui>;
