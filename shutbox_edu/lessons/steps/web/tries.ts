// The games that a pupil has tested, to compare.

import { h, picture } from "#engine/dom.ts";
import type { Tries } from "#views/lessons/investigation/inventing";
import type { Lesson } from "../../web/app.ts";
import "./tries.css";

export default (_: Lesson, { table }: Tries) =>
  h("div.sb-dispensable.sb-tries", picture(table, "div"));
