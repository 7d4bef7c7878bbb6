// Read-aloud, with the device's own voices only: an online voice would send the words away.

import { button } from "./dom.js";

function voice() {
  const local = (window.speechSynthesis?.getVoices() ?? []).filter(
    (each) => each.localService && each.lang.startsWith("en"),
  );
  return local.find((each) => each.lang === navigator.language) ?? local[0];
}

function speak(words) {
  const spoken = words.replaceAll("+", " plus ").replaceAll("=", " makes ").replaceAll("✓", "");
  const utterance = new SpeechSynthesisUtterance(spoken);
  utterance.voice = voice();
  utterance.rate = 0.9;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/**
 * A screen's voice. `on(app)` is whether it is wanted, and `turn(app, on)` changes that.
 * `words(app)` is what is on show, and `news(app)` the part to read out whenever it changes.
 */
export function reader(app, { on, turn, words, news = words }) {
  let said = null;

  function catchUp({ again = false } = {}) {
    if (again) said = null;
    if (!voice() || !on(app) || app.view.page.paused || said === news(app)) return;
    said = news(app);
    if (said) speak(said);
  }

  function toggle() {
    said = news(app);
    // A tablet lets a page start speaking only during a tap, so this cannot wait for Python.
    if (on(app)) speechSynthesis.cancel();
    else speak(words(app));
    turn(app, !on(app));
  }

  // Voices arrive late in some browsers.
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => {
    if (!app.root.isConnected) return;
    catchUp();
    app.set({});
  });

  const repeat = () => speak(words(app));
  return {
    catchUp,
    button: (kind) =>
      voice() && button("Read aloud", "speak", toggle, { kind, "aria-pressed": String(on(app)) }),
    repeater: () =>
      voice() && on(app) && button("Say it again", "speak", repeat, { kind: "sb-bare" }),
  };
}
