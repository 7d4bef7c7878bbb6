// What the scripts of Play together are given, for each thing that it can show.

import type { App } from "#engine/screen.ts";
import type { DoorView, Face } from "#views/together/door";
import type { BoxView } from "#views/together/own_box";
import type { TableView } from "#views/together/table";
import type { TableForm } from "#views/together/table_rules";
import type { InEveryView } from "#views/together/together";
import type { PlayUi } from "../../activities/board/web/app.ts";
import type { Draft } from "../../activities/board/web/rules-form.ts";

/** Someone to play with: the computer, a friend with no name, or all of another device. */
export interface Other {
  who: string;
  faces: Pick<Face, "name" | "picture">[];
}

export interface Ui extends PlayUi {
  mode: string;
  others: Other[];
  /** The door is asking who else will play. */
  adding: boolean;
  /** Every device that has waited at the door, in the order in which it came. */
  seen: Other[];
  /** Set while the house rules are open. */
  rules: Draft<TableForm> | null;
  /** Whether "Leave this game?" is open. */
  leaving: boolean;
  /** Whether the choices about a missing player are out. With none, it is too soon to say. */
  deciding: boolean | null;
}

export type Door = App<DoorView & InEveryView, Ui>;
export type Table = App<TableView & InEveryView, Ui>;
export type OwnBox = App<BoxView & InEveryView, Ui>;
export type Together = App<(DoorView | TableView | BoxView) & InEveryView, Ui>;
