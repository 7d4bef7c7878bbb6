// How long a child has had a question in front of them. Nothing here is ever drawn.

import type { Practice } from "./app.ts";

export interface Stopwatch {
  start(): void;
  stop(): void;
  /** A field for the press, if it is running. An answer that beats the voice gets one tick. */
  read(): { ms?: number };
}

const TICK = 100; // Milliseconds.
const ASLEEP = 2000; // A gap this long between ticks means that the device was not running.
const STUCK = 5000; // No question takes this long to say.

/** It looks ten times a second, as browsers do not always say when their voice stops. */
export function stopwatch(app: Practice): Stopwatch {
  let timer: number | undefined;
  let counted = 0;
  let lookedAt = 0;
  let attended = false;
  let quietAt = 0;
  let needsNetwork = false; // A laptop that serves itself may have none.

  const speaking = () => window.speechSynthesis?.speaking;
  const attending = () =>
    !document.hidden &&
    (navigator.onLine || !needsNetwork) &&
    !app.trouble() &&
    !app.view.page.paused &&
    !app.ui.dialog &&
    !app.ui.pickingLanguage &&
    !app.hand.showing() &&
    !speaking();

  function look() {
    const gap = performance.now() - lookedAt;
    lookedAt += gap;
    if (gap < ASLEEP && attended && attending()) counted += gap;
    attended = attending();
    if (!speaking()) quietAt = lookedAt;
    if (!app.root.isConnected) stop();
  }

  function stop() {
    clearInterval(timer);
    timer = undefined;
  }

  return {
    stop,
    start() {
      stop();
      counted = 0;
      attended = true;
      needsNetwork = navigator.onLine;
      lookedAt = performance.now();
      quietAt = lookedAt;
      timer = setInterval(look, TICK);
    },
    read() {
      if (timer === undefined) return {};
      look();
      if (lookedAt - quietAt > STUCK) return {};
      return { ms: Math.max(TICK, Math.round(counted)) };
    },
  };
}
