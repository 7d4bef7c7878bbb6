// Read-aloud, with the device's own voices only: an online voice would send the words away.

import { button } from "./dom.js";
import { hush } from "./sounds.js";

function voice() {
  const local = (window.speechSynthesis?.getVoices() ?? []).filter(
    (each) => each.localService && each.lang.startsWith("en"),
  );
  return local.find((each) => each.lang === navigator.language) ?? local[0];
}

// iOS drops what a page says until it has once spoken during a tap, and gives no sign of it.
let audible = false;

function speak(words, { inTap = false } = {}) {
  audible ||= inTap;
  const spoken = words.replaceAll("+", " plus ").replaceAll("=", " makes ").replaceAll("✓", "");
  const utterance = new SpeechSynthesisUtterance(spoken);
  utterance.voice = voice();
  utterance.rate = 0.9;
  utterance.onstart = () => (audible = true);
  hush();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/**
 * A screen's voice. `on(app)` is whether it is wanted, and `turn(app, on)` changes that.
 * `words(app)` is what is on show, and `news(app)` the part to read out whenever it changes.
 */
export function reader(app, { on, turn, words, news = words }) {
  let said = null;
  let toggled = false;
  const wanted = () => voice() && on(app) && !app.view.page.paused;
  const repeat = () => speak(words(app), { inTap: true });

  function catchUp({ again = false } = {}) {
    if (again) said = null;
    if (!wanted() || said === news(app)) return;
    said = news(app);
    if (said) speak(said);
  }

  function toggle() {
    said = news(app);
    toggled = true;
    if (on(app)) speechSynthesis.cancel();
    else repeat(); // This cannot wait for Python, or the tap would be over.
    turn(app, !on(app));
  }

  // Voices arrive late in some browsers.
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => {
    if (!app.root.isConnected) return;
    catchUp();
    app.set({});
  });

  return {
    catchUp,
    /** Call this during a tap. If the voice was left on but has not been heard, it starts now. */
    wake: () => !audible && !toggled && wanted() && repeat(),
    button: (kind) =>
      voice() && button("Read aloud", "speak", toggle, { kind, "aria-pressed": String(on(app)) }),
    repeater: () =>
      voice() && on(app) && button("Say it again", "speak", repeat, { kind: "sb-bare" }),
  };
}
