// What lies on the board's felt: the dice, what is being said, and the way on.

import { animal } from "#engine/company.ts";
import { button, type Child, type Drawn, dots, h, icon, range } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { confetti, dice, die, dieKey, working } from "#engine/toy.ts";
import type { Compared } from "#views/activities/board/view";
import type { Entry, Play } from "./app.ts";
import { rollOff } from "./scores.ts";

/** `extra` goes under the words. */
export function felt(app: Play, extra?: Child) {
  const { view, ui, send, root } = app;
  const onward = (label: string, iconName: string, intent: string) =>
    button(label, iconName, () => send(intent), { kind: "sb-go", "data-next": true, key: intent });
  const finished = ["over", "handover", "add-up"].includes(view.phase);
  const active = view.players.findIndex(({ active }) => active);
  const [winner, next] = [0, 1].map(
    (on) => view.players[(active + on) % view.players.length]?.picture,
  );
  let middle = dice(view.faces, view.moves, view.diceCount, [], view.sides);
  // The dice are what a child reaches for. The Roll button does the same for everyone else.
  middle.props.onclick = () => root.querySelector<HTMLElement>('[data-key="r"]')?.click();
  if (ui.entry) middle = realDice(app, ui.entry);
  else if (view.phase === "roll-off") middle = rollOff(view);
  else if (view.phase === "over" && winner)
    middle = h("span.sb-winner", { "aria-hidden": "true" }, winner);
  else if (finished && !view.faces.length) middle = h("span.sb-icon.sb-i-star.sb-prize");
  const headline = ui.entry ? phrase("Tap what your dice show.") : view.headline;
  const words = [
    h("span.sb-unseen", !view.slip && view.rolled),
    h("p.sb-headline", { key: view.slip, class: view.slip && "sb-slip" }, headline),
    h("p.sb-detail", !ui.entry && view.detail),
  ];
  const say = [
    h("div", { role: "status", "aria-atomic": "true" }, words),
    view.working !== null && working(view.working),
    view.compare && compare(view.compare),
    view.phase === "add-up" && view.mine && onward(phrase("Add up"), "plus", "add_up"),
    view.phase === "over" && onward(phrase("Play again"), "again", "again"),
    view.phase === "handover" &&
      view.next &&
      showing(next, onward(phrase("Next: {name}", { name: view.next }), "next", "next")),
    view.phase === "roll-off" && onward(phrase("Start"), "play", "next"),
    extra,
  ];
  const looks = [
    view.auto && "sb-thinking",
    finished && typeof view.aim?.pool === "number" && "sb-wordy",
  ];
  const props = { class: looks.filter(Boolean).join(" ") };
  const asker = app.hand.button("sb-cornered");
  return [middle, h("div.sb-say.sb-pile", props, say), asker, view.celebrate && confetti()];
}

/** A button with a child's animal, for one who cannot read their name. */
const showing = (picture: string | undefined, { selector, props, children }: Drawn) =>
  h(selector, props, children, picture && animal(picture));

function realDice({ view: { sides }, send, set }: Play, entry: Entry) {
  const enter = (face: number) => () => {
    const faces = [...entry.faces, face];
    if (faces.length === entry.count) send("roll", { faces });
    else set({ entry: { ...entry, faces } });
  };
  const slots = range(entry.count, 0).map((place) => die(entry.faces[place], { sides }));
  const keys = range(sides).map((face) =>
    dieKey(face, { onclick: enter(face), "data-repeat": true }, sides),
  );
  const style = `--keys:${sides > 6 ? Math.ceil(sides / 2) : sides}`;
  return h("div.sb-entry.sb-pile", h("div.sb-entered", slots), h("div.sb-faces", { style }, keys));
}

/** After a slip, for a child who cannot read: the dice's dots over the tiles' dots. */
function compare({ rolled, picked }: Compared) {
  const row = (name: string, count: number) =>
    h("div.sb-flex", { key: name }, icon(name), dots(count));
  return h("div.sb-compare", { "aria-hidden": "true" }, row("dice", rolled), row("down", picked));
}
