// A goal, a prediction, two experiments and an exact chance, as bars on one scale.

import { h } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { working as progress } from "#engine/toy.ts";
import type { Finding, Findings } from "#views/lessons/investigation/inventing";
import type { Lesson } from "../../web/app.ts";
import "./findings.css";

const SCALE = 0.4; // Enough for any goal or chance. A few lucky games can stretch it.
const AFTER_A_REFUSAL = 2; // Seconds.

export default function findings(app: Lesson, { rows, fraction, working }: Findings) {
  const { paused, refusal } = app.view.page;
  const more = () => app.send("step", { action: "work" }, { unasked: true });
  if (working !== null && !paused) app.later(refusal ? AFTER_A_REFUSAL : 0, more);
  const most = Math.max(SCALE, ...rows.map(({ share }) => share ?? 0));
  const row = ({ label, share, text }: Finding) =>
    h("li", h("span", label), h("b", text), h("i", { style: `--share:${(share ?? 0) / most}` }));
  // A long one breaks at its bar.
  const parts = fraction.split("/").map((digits, n) => h("span", n > 0 && "/", digits));
  return h(
    "div.sb-findings",
    h("ul", rows.map(row)),
    working === null
      ? h("p.sb-fraction", fraction && ["=\u00a0", parts])
      : progress(working, phrase("Simulating…")),
  );
}
