// A decision tree.

import { h } from "#engine/dom.ts";
import "./tree.css";

export default function tree(_app, { roots }) {
  const root = ({ label, children }) => h("li", h("p", h("span", label)), branches(children));
  return h("ul.sb-tree", { "aria-label": "Decision tree" }, roots.map(root));
}

const branches = (nodes) => h("ul", nodes.map(branch));

function branch(node) {
  const asked = (part) => ({ class: node.asked === part && "sb-asked" });
  const words = [h("span.sb-chance", asked("branch"), node.chance), h("span", node.label)];
  if ("children" in node) return h("li", h("p", words), branches(node.children));
  return h("li", h("p", words, h("b", asked("path"), node.end)));
}
