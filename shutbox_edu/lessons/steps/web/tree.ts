// A decision tree.

import { type Drawn, h } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Branches, Node } from "#views/lessons/steps/trees";
import type { Lesson } from "../../web/app.ts";
import "./tree.css";

export default function tree(_app: Lesson, { roots }: Branches) {
  const root = ({ label, children }: Node) => h("li", h("p", h("span", label)), branches(children));
  return h("ul.sb-tree", { "aria-label": phrase("Decision tree") }, roots.map(root));
}

const branches = (nodes: Node[] = []) => h("ul", nodes.map(branch));

function branch(node: Node): Drawn {
  const asked = (part: string) => ({ class: node.asked === part && "sb-asked" });
  const words = [h("span.sb-chance", asked("branch"), node.chance), h("span", node.label)];
  if ("children" in node) return h("li", h("p", words), branches(node.children));
  return h("li", h("p", words, h("b", asked("path"), node.end)));
}
