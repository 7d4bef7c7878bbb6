// When the hand shows what to do, and when it goes away. Python says what it shows.

import type { Hand as Offer } from "#views/engine/demonstrations";
import { beats, moment } from "./demonstration.ts";
import { button, h } from "./dom.ts";
import { phrase } from "./phrases.ts";
import type { App } from "./screen.ts";
import { SWITCHED } from "./switches.ts";

const IDLE = 20_000; // Milliseconds.
const SCANNING = 3; // Reaching an answer by switch takes this many times as long.
const [LOOK, BEAT] = [1200, 600];

export type Hand = ReturnType<typeof hand>;

export function hand(app: App) {
  let playing: { offer: Offer; beat: number; asked: boolean } | null = null;
  let timer = 0;
  let question: number | undefined;
  let prompted = false; // For sitting idle at this question.
  const met = new Set<number>();
  const offered = () => (app.view.page.paused ? null : app.view.page.hand);
  const unseen = () => document.hidden || app.trouble() || app.root.querySelector("dialog[open]");

  function after(wait: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  }

  function play(offer: Offer, asked: boolean, beat = 0) {
    playing = { offer, beat, asked };
    met.add(offer.kind);
    const last = beat === beats(offer.example) - 1;
    after(beat && !last ? BEAT : LOOK, () => {
      if (last) return stop();
      play(offer, asked, beat + 1);
      app.set({});
    });
  }

  /** Play it unasked if it is new, or the child has sat idle. It waits until it can be seen. */
  function prompt() {
    const offer = offered();
    if (!offer || !(isNew() || (offer.whenIdle && !prompted))) return;
    if (unseen()) return wait();
    prompted ||= !isNew();
    play(offer, false);
  }

  function wait() {
    playing = null;
    if (!offered()) return clearTimeout(timer);
    const idle = app.view.page.supports.switches ? IDLE * SCANNING : IDLE;
    after(isNew() ? BEAT : idle, () => {
      prompt();
      if (playing) app.set({});
    });
  }

  function isNew() {
    const offer = offered();
    return offer?.atOnce && !met.has(offer.kind);
  }

  function stop() {
    if (!app.view.page) return;
    const was = playing;
    wait();
    if (was) app.set({});
  }

  function ask() {
    const offer = offered();
    if (offer) play(offer, true);
    app.set({});
  }

  // At the click, not the touch, or the end of that tap would land on what lies under the hand.
  const endings = ["click", "keydown", SWITCHED];
  for (const type of endings) document.addEventListener(type, stop, true);

  return {
    showing: () => playing !== null,
    /** It is drawn only while there is something to show. "sb-cornered" suits the felt. */
    button: (kind = "sb-quiet") =>
      app.view.page.hand &&
      button(phrase("Show me how"), "point", ask, { kind: `sb-bare ${kind}` }),
    /** Call this on each new view. */
    catchUp() {
      const offer = offered();
      if (offer?.question === question) return;
      question = offer?.question;
      prompted = false;
      wait();
      if (isNew()) prompt();
    },
    draw: () =>
      playing &&
      h(
        "div.sb-demonstration",
        { "aria-hidden": "true", "data-asked": playing.asked, onclick: stop },
        moment(playing.offer.example, playing.beat),
      ),
    /** Lay it over what is in sight of the felt. Inside the felt, it would disturb the layout. */
    place() {
      const cover = playing && app.root.querySelector<HTMLElement>(".sb-demonstration");
      const felt = cover && app.root.querySelector(".sb-felt, [data-felt]");
      if (!felt) return;
      const [box, root] = [felt.getBoundingClientRect(), app.root.getBoundingClientRect()];
      const [from, to] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
      const [top, bottom] = to - from < box.height / 3 ? [box.top, box.bottom] : [from, to];
      const [left, width, height] = [box.left - root.left, box.width, bottom - top];
      for (const [side, length] of Object.entries({ top: top - root.top, left, width, height }))
        cover.style.setProperty(side, `${length}px`);
    },
    close() {
      clearTimeout(timer);
      for (const type of endings) document.removeEventListener(type, stop, true);
    },
  };
}
