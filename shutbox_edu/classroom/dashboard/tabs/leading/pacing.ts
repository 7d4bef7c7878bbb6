// Holding the class at a step, bringing it to one, and letting it go.

import { button, h, icon } from "#engine/dom.ts";
import type { PacedStep, PacingView } from "#views/classroom/dashboard/tabs/leading/pacing";
import type { TabApp } from "../../web/parts.ts";
import { buttons, tell } from "../../web/parts.ts";
import "./pacing.css";

export interface PacingUi {
  chosen: string | null; // The lesson and key of the step that the teacher has pressed.
  chosenAt: number | null; // The step that the class was on then.
}
type Pacer = TabApp<unknown, PacingUi>;

const holdIn = ({ view }: TabApp, lesson: string) =>
  view.group?.hold?.lesson === lesson ? view.group.hold : null;

function lead(app: Pacer, name: string, lesson: string, step: { key: string }) {
  app.ui.tab.chosenAt = null;
  tell(app, name, { lesson, step: step.key });
}

function letGo(app: TabApp) {
  const off = !app.view.group?.hold;
  return button("Let them go", "play", () => tell(app, "let_go"), { off });
}

/** The three presses, for the step with that number. The projector has just these. */
export function paceButtons(app: Pacer, pacing: PacingView | null, number: number) {
  const step = pacing?.steps[number - 1];
  if (!pacing || !step) return null;
  const hold = holdIn(app, pacing.lesson);
  const held = hold?.number === number;
  const brought = pacing.brought === step.key;
  const press = (name: string) => () => lead(app, name, pacing.lesson, step);
  return h(
    "div.sb-buttons.sb-pace-buttons",
    { role: "group", "aria-label": "Pace the class" },
    button(`Hold at ${number}`, "hand", press("hold"), {
      key: "hold",
      "aria-pressed": String(held),
    }),
    button(`Bring everyone to ${number}`, brought ? "check" : "people", press("bring"), {
      key: "bring",
    }),
    letGo(app),
    h("span.sb-unseen", { role: "status" }, hold && `The class is held at step ${hold.number}.`),
  );
}

/** For the teacher's own screen: every step, and what to say at the one that is chosen. */
export function pacingCard(app: Pacer, pacing: PacingView | null) {
  if (!pacing?.steps.length) return null;
  const { lesson, steps, now } = pacing;
  const { tab } = app.ui;
  // A chosen step stays chosen until the class gets there, but the words go back to the class's.
  if (tab.chosen === lesson + steps[now - 1].key) tab.chosen = null;
  const chosen = steps.find(({ key }) => lesson + key === tab.chosen) ?? steps[now - 1];
  const read = tab.chosenAt === now ? chosen : steps[now - 1];
  const hold = holdIn(app, lesson);
  const stepButton = ({ number, key, phase, icon: iconName }: PacedStep) => {
    const held = number === hold?.number;
    const onclick = () => {
      Object.assign(tab, { chosen: lesson + key, chosenAt: now });
      app.set({});
    };
    const props = {
      type: "button",
      title: phase,
      "aria-label": `Step ${number}: ${phase}${held ? ", held" : ""}`,
      "aria-pressed": String(number === chosen.number),
      "aria-current": number === now && "step",
      "data-held": held,
      onclick,
    };
    return h(
      "button.sb-pace-step.sb-centred",
      props,
      icon(held ? "hand" : iconName),
      String(number),
    );
  };
  return h(
    "section.sb-card.sb-pacing.sb-flow",
    { "aria-label": "Pace" },
    h("div.sb-pace-steps", { role: "group", "aria-label": "Steps" }, steps.map(stepButton)),
    h("p.sb-to-say", h("b", `Step ${read.number}: ${read.phase}. `), read.say),
    buttons(nextMove(app, pacing), paceButtons(app, pacing, chosen.number)),
  );
}

function nextMove(app: Pacer, { lesson, offer }: PacingView) {
  if (!offer) return null;
  const press = () => {
    app.ui.tab.chosen = null;
    lead(app, offer.do, lesson, offer);
  };
  return button(offer.label, offer.icon, press, { key: offer.do, kind: "sb-go" });
}

/** Wherever the held lesson's own controls are not on show, so that a hold is not forgotten. */
export function holdReminder(app: TabApp) {
  const { group, tab, place } = app.view;
  if (!group?.hold || (tab === "lessons" && place.lesson === group.hold.lesson)) return null;
  const words = h("p", `The class is held at step ${group.hold.number} of “${group.hold.title}”.`);
  return h("div.sb-tip.sb-row", words, letGo(app));
}
