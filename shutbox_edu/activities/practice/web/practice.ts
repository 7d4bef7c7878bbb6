// Sums practice. The page takes an answer; Python does the marking.

import { heldBy, holder } from "#engine/company.ts";
import {
  type Action,
  type ButtonProps,
  button,
  h,
  linkButton,
  picture,
  quietButton,
} from "#engine/dom.ts";
import type { Press } from "#engine/link.ts";
import { phrase } from "#engine/phrases.ts";
import { rack } from "#engine/picking.ts";
import { bar, focusNext, handIn, screen } from "#engine/screen.ts";
import type { Aloud } from "#engine/speech.ts";
import { confetti, shelved, tray } from "#engine/toy.ts";
import type { Practice, Ui } from "./app.ts";
import { levels, mySums } from "./dialogs.ts";
import { ending, progress, rolls } from "./felt.ts";
import { countSoFar, help } from "./help.ts";
import { canAnswer, key, pad, rubOut } from "./keypad.ts";
import { stopwatch } from "./stopwatch.ts";
import { sum } from "./sum.ts";
import "./practice.css";

const aloud: Aloud<Practice> = {
  on: ({ view }) => view.aloud,
  turn: ({ send }, on) => send("aloud", { on }),
  words: (app) => {
    const { view, ui } = app;
    if (view.counted.length && view.phase === "ask" && ui.typed) return ui.typed;
    if (view.help && ui.taps) {
      const onward = view.tiles.length ? view.help.steps.at(-1) : view.prompt;
      return [countSoFar(app, view.help), canAnswer(app) && onward].filter(Boolean).join(". ");
    }
    const name = view.phase === "ask" && !view.help && holder(view.page)?.name;
    return name ? `${phrase("{name}'s turn.", { name })} ${view.say}` : view.say;
  },
};

/** A box on the home page's shelf links here. Its level is for one sitting, so a reload forgets it. */
function visitBox({ view, send }: Practice) {
  const box = view.page.served && !view.daily && /^#box-(\d+)$/.exec(location.hash);
  if (!box) return;
  history.replaceState(null, "", location.pathname + location.search);
  queueMicrotask(() => send("visit", { level: Number(box[1]) }));
}

function viewed(app: Practice, press: Press | null) {
  const { view, ui, voice } = app;
  visitBox(app);
  const taken = view.page.refusal ? null : press?.do;
  const things = view.things.map(({ look, number }) => [look, number]); // Less their words.
  const asked = view.phase !== "end" && [things, view.tiles];
  const showing = JSON.stringify([view.phase, view.done, asked]);
  // A question that was on show when the page loaded may have been thought about already.
  if (!ui.watch) ui.watch = stopwatch(app);
  else if (!view.timed) ui.watch.stop();
  else if (showing !== ui.showing) ui.watch.start();
  if (showing !== ui.showing || taken === "answer")
    Object.assign(ui, { showing, typed: "", picked: [], taps: undefined });
  if (view.help && !ui.taps && ["answer", "hint"].includes(taken ?? ""))
    Object.assign(ui, { typed: "", picked: [] });
  if (taken === "answer") voice?.catchUp({ again: true }); // The same slip twice is told twice.
  if (taken === "level") {
    ui.dialog = null;
    queueMicrotask(() => focusNext(app)); // Not back to Level, as when it is only closed.
  }
}

const show =
  ({ set }: Practice, dialog: Ui["dialog"]) =>
  () =>
    set({ dialog, box: 0 });

function draw(app: Practice) {
  const { view, ui } = app;
  const ended = view.phase === "end";
  return [
    bar(
      app,
      view.title,
      app.sounds?.button(),
      !view.daily && !ended && quietButton(phrase("My sums"), "grid", show(app, "grid")),
      !view.daily && quietButton(phrase("Level"), "chart", show(app, "levels")),
    ),
    progress(view),
    heldBy(ended ? shelved(view.shelf, felt(app)) : tray(tiles(app), felt(app)), holder(view.page)),
    !ended && view.tiles.length === 0 && pad(app),
    actions(app),
    ui.dialog === "grid" && mySums(app, show(app, null)),
    ui.dialog === "levels" && levels(app, show(app, null)),
  ];
}

function tiles(app: Practice) {
  const { tiles, open, help, dots, rods } = app.view;
  const [choosable, lit] = canAnswer(app) ? [open, help?.lit ?? []] : [[], []];
  return rack(app, tiles, { open, choosable, lit, dotted: dots, rods });
}

function felt(app: Practice) {
  const { view, ui, voice } = app;
  const workedThrough = view.help && ui.taps && canAnswer(app);
  const headline = workedThrough ? view.prompt : view.headline;
  const slip = view.slipped && !workedThrough && "sb-slip";
  const looks = { key: headline, class: slip, "aria-hidden": "true" };
  const star = view.starred && h("span.sb-star");
  const work = [
    view.rolls && rolls(view.rolls, view),
    view.phase === "end" ? picture(view.prizes, "div.sb-prizes.sb-flex") : sum(view, ui),
    h("div.sb-words.sb-flex", h("p.sb-headline", looks, star, headline), voice?.repeater()),
    h("p.sb-unseen", { role: "status", "aria-atomic": "true" }, view.say),
    h("p.sb-unseen", { "aria-live": "polite" }, ui.typed),
    view.phase === "end" && ending(view),
  ];
  const states = [`sb-${view.phase}-phase`, view.help && "sb-helped", view.clued && "sb-clued"];
  return [
    h("div.sb-work.sb-pile", { class: states.filter(Boolean).join(" ") }, work),
    view.help && help(app, view.help),
    app.hand.button("sb-cornered"),
    view.chosen && h("p.sb-chosen", view.chosen),
    view.celebrate && confetti(view.phase),
  ];
}

function actions(app: Practice) {
  const { view, ui, send } = app;
  const asking = view.phase === "ask";
  const moving = asking && !canAnswer(app);
  const started = Boolean(ui.typed || ui.picked.length);
  const minor = (label: string, iconName: string, action: Action, props?: ButtonProps) =>
    button(label, iconName, action, { kind: "sb-minor", ...props });
  const main = { kind: "sb-go", off: asking && !started, "data-next": !moving };
  const go = (label: string, iconName: string, intent: string, fields?: () => object) =>
    button(label, iconName, () => send(intent, { ...fields?.(), daily: view.daily }), main);
  const practise =
    view.page.served &&
    linkButton(phrase("Sums"), "plus", `${view.page.home}practice`, {
      kind: "sb-go",
      "data-next": true,
    });
  const afterPuzzle = () => (holder(view.page) ? go(phrase("Next"), "next", "again") : practise);
  const onward = {
    ask: () =>
      view.tiles.length
        ? go(phrase("Shut"), "down", "answer", () => ({ tiles: ui.picked }))
        : go(phrase("Check"), "check", "answer", () => ({
            number: Number(ui.typed),
            ...ui.watch?.read(),
          })),
    praise: () => go(phrase("Next"), "next", "next"),
    stuck: () => go(phrase("Take back"), "undo", "back"),
    end: () => (view.daily ? afterPuzzle() : go(phrase("More sums"), "again", "again")),
  };
  const play = linkButton(phrase("Play"), "dice", `${view.page.home}play`, { kind: "sb-minor" });
  const away = handIn(app, "sb-minor sb-unbroken") || play;
  const hint = { off: !asking || Boolean(view.help), "data-key": "h" };
  const [before, after] =
    view.phase === "end"
      ? [
          !view.daily && minor(phrase("My sums"), "grid", show(app, "grid")),
          view.page.served && away,
        ]
      : [
          minor(phrase("Hint"), "hint", () => send("hint", { daily: view.daily }), hint),
          minor(phrase("Clear"), "erase", () => rubOut(app), { off: !started }),
        ];
  return h("div.sb-actions", app.voice?.button("sb-minor"), before, onward[view.phase](), after);
}

export default screen({ name: "practice", draw, viewed, key, aloud, audible: true });
