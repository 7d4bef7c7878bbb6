// Read-aloud, with the device's own voices only: an online voice would send the words away.

import { button } from "./dom.ts";
import { languageCode, phrase } from "./phrases.ts";
import type { App } from "./screen.ts";
import { hush } from "./sounds.ts";

export interface Aloud<OneApp> {
  /** Whether the voice is wanted. */
  on(app: OneApp): boolean;
  turn(app: OneApp, on: boolean): void;
  /** What is on show. */
  words(app: OneApp): string;
  /** The part to read out whenever it changes. */
  news?(app: OneApp): string;
}

export type Voice = ReturnType<typeof reader>;

function voice() {
  const local = (window.speechSynthesis?.getVoices() ?? []).filter(
    (each) => each.localService && each.lang.startsWith(languageCode().split("-")[0]),
  );
  return local.find((each) => each.lang === navigator.language) ?? local[0];
}

// iOS drops what a page says until it has once spoken during a tap, and gives no sign of it.
let audible = false;

function speak(words: string, { inTap = false } = {}) {
  audible ||= inTap;
  // Translators: how + and = are read aloud.
  const [plus, makes] = [phrase("plus"), phrase("makes")];
  const spoken = words
    .replaceAll("+", ` ${plus} `)
    .replaceAll("=", ` ${makes} `)
    .replaceAll("✓", "");
  const utterance = new SpeechSynthesisUtterance(spoken);
  utterance.voice = voice();
  utterance.rate = 0.9;
  utterance.onstart = () => (audible = true);
  hush();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function reader<OneApp extends App>(
  app: OneApp,
  { on, turn, words, news = words }: Aloud<OneApp>,
) {
  let said: string | null = null;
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
    button: (kind?: string) =>
      voice() &&
      button(phrase("Read aloud"), "speak", toggle, { kind, "aria-pressed": String(on(app)) }),
    repeater: () =>
      voice() && on(app) && button(phrase("Say it again"), "speak", repeat, { kind: "sb-bare" }),
  };
}
