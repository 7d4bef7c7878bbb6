// How long a child has had a question in front of them. Nothing here is ever drawn.

const TICK = 100; // Milliseconds.
const ASLEEP = 2000; // A gap this long between ticks means that the device was not running.

/** It looks ten times a second, as some browsers never say that their voice has stopped. */
export function stopwatch(app) {
  let timer = null;
  let counted = 0;
  let lookedAt = 0;
  let attended = false;

  const attending = () =>
    !document.hidden &&
    navigator.onLine &&
    !app.trouble() &&
    !app.view.page.paused &&
    !app.ui.dialog &&
    !window.speechSynthesis?.speaking;

  function look() {
    const gap = performance.now() - lookedAt;
    lookedAt += gap;
    if (gap < ASLEEP && attended && attending()) counted += gap;
    attended = attending();
    if (!app.root.isConnected) stop();
  }

  function stop() {
    clearInterval(timer);
    timer = null;
  }

  return {
    stop,
    start() {
      stop();
      counted = 0;
      attended = true;
      lookedAt = performance.now();
      timer = setInterval(look, TICK);
    },
    /** A field for the press, if it is running. An answer that beats the voice gets one tick. */
    read() {
      if (timer === null) return {};
      look();
      return { ms: Math.max(TICK, Math.round(counted)) };
    },
  };
}
