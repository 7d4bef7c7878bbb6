// What lies on the board's felt: the dice, what is being said, and the way on.

import { button, h, icon } from "#engine/dom.js";
import { confetti, dice, die, pips, range } from "#engine/toy.js";
import { rollOff } from "./scores.js";

export function felt(app) {
  const { view, ui, send, root } = app;
  const onward = (label, iconName, intent) =>
    button(label, iconName, () => send(intent), { kind: "sb-go", "data-next": true, key: intent });
  const finished = view.phase === "over" || view.phase === "handover";
  let middle = dice(view.faces, view.moves, view.diceCount);
  // The dice are what a child reaches for. The Roll button does the same for everyone else.
  middle.props.onclick = () => root.querySelector('[data-key="r"]').click();
  if (ui.entry) middle = realDice(app);
  else if (view.phase === "roll-off") middle = rollOff(view);
  else if (finished && !view.faces.length) middle = h("span.sb-icon.sb-i-star.sb-prize");
  return [
    middle,
    h(
      "div.sb-say",
      { class: view.auto && "sb-thinking" },
      h(
        "div",
        { role: "status", "aria-atomic": "true" },
        h("span.sb-unseen", null, !view.slip && view.rolled),
        h(
          "p.sb-headline",
          { key: view.slip, class: view.slip && "sb-slip" },
          ui.entry ? "Tap what your dice show." : view.headline,
        ),
        h("p.sb-detail", null, !ui.entry && view.detail),
      ),
      view.compare && compare(view.compare),
      view.phase === "over" && onward("Play again", "again", "again"),
      view.phase === "handover" && onward(`Next: ${view.next}`, "next", "next"),
      view.phase === "roll-off" && onward("Start", "play", "next"),
    ),
    view.celebrate && confetti(),
  ];
}

function realDice({ ui, send, redraw }) {
  const enter = (face) => () => {
    const faces = [...ui.entry.faces, face];
    if (faces.length === ui.entry.count) return send("roll", { faces });
    ui.entry.faces = faces;
    redraw();
  };
  const key = (face) =>
    h(
      "button.sb-die",
      { type: "button", "aria-label": `Enter ${face}`, onclick: enter(face) },
      pips(face),
    );
  const slot = (n) =>
    ui.entry.faces[n - 1]
      ? die(ui.entry.faces[n - 1])
      : h("span.sb-die.sb-blank", { "aria-hidden": "true" });
  return h(
    "div.sb-entry",
    null,
    h("div.sb-entered", null, range(ui.entry.count).map(slot)),
    h("div.sb-faces", null, range(6).map(key)),
  );
}

/** After a slip, for a child who cannot read: the dice's dots over the tiles' dots. */
function compare({ rolled, picked }) {
  const row = (name, count) =>
    h(
      "div",
      { key: name },
      icon(name),
      range(count).map(() => h("i")),
    );
  return h("div.sb-compare", { "aria-hidden": "true" }, row("dice", rolled), row("down", picked));
}
