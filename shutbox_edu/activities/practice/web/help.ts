// What a slip or a hint brings, in practice and on the chalkboard.

import { h, picture } from "#engine/dom.ts";
import type { WorkedHelp } from "#views/activities/practice/worked_help";

export function help({ picture: drawing, shape, steps, told, found }: WorkedHelp) {
  const answer = (step: string) => h("b", found ? [found[0], h("mark", found[1]), found[2]] : step);
  const lines = steps.map((step, place) => (place === told ? answer(step) : h("span", step)));
  const props = { class: `sb-shows-${shape}` };
  return h("div.sb-help.sb-card", props, picture(drawing), h("p.sb-wrap", lines));
}
