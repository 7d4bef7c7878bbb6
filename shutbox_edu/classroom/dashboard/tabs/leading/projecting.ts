// What the projector shows. These controls are on the Lessons tab and on the projector itself.

import { button, type Child, h } from "#engine/dom.ts";
import { select } from "#engine/forms.ts";
import type { Part, Remote } from "#views/classroom/dashboard/tabs/leading/projecting";
import type { TabApp } from "../../web/parts.ts";
import { buttons, tell } from "../../web/parts.ts";
import { replayControls } from "./replays.ts";

const PARTS: Record<Part, [label: string, iconName: string]> = {
  step: ["Task", "book"],
  answers: ["Answers", "chart"],
  boxes: ["Our boxes", "grid"],
  games: ["Our games", "grid"],
  robots: ["Table", "robot"],
  replay: ["Replay", "dice"],
  work: ["Chosen work", "people"],
};

export function remote(app: TabApp, showing: Remote, more?: Child) {
  const { lesson, steps, step, parts, part, revealable, revealed, detail, replay } = showing;
  if (!steps.length) return null;
  const show = (fields: object) => tell(app, "show", { lesson, step, ...fields });
  const turn = (label: string, iconName: string, to: number) =>
    button(label, iconName, () => show({ step: to }), { kind: "sb-bare", off: !(to in steps) });
  const options = steps.map((label, n): [number | null, string] => [n, label]);
  if (step === null) options.unshift([null, "Choose a step to show"]);
  const pick = (to: number | null) => to !== null && show({ step: to });
  const choice = (each: Part) =>
    button(...PARTS[each], () => show({ part: each }), { "aria-pressed": String(each === part) });
  const reveal = () => show({ part, detail, revealed: !revealed });
  return h(
    "div.sb-row.sb-remote",
    { role: "group", "aria-label": "On the projector" },
    h(
      "div.sb-flex.sb-turning",
      turn("Step before", "back", (step ?? 0) - 1),
      select(options, step, pick, { "aria-label": "Step on the projector" }),
      turn("Step after", "next", (step ?? -1) + 1),
    ),
    buttons(
      parts.length > 1 && parts.map(choice),
      part === "work" && button("Take all off", "erase", () => tell(app, "take_all_down")),
      revealable &&
        button(revealed ? "Hide the answer" : "Show the answer", "check", reveal, {
          key: "reveal",
        }),
    ),
    more,
    replay && replayControls(app, replay),
  );
}
