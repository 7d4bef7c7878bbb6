// Read-aloud.

import { button } from "./dom.ts";
import { languageCode, phrase } from "./phrases.ts";
import type { App } from "./screen.ts";
import { hush } from "./sounds.ts";
import { bestVoice } from "./voices.ts";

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

const voice = () => bestVoice(languageCode());

// iOS drops what a page says until it has once spoken during a tap, and gives no sign of it.
let audible = false;

// Translators: how + and = are read aloud.
const ownSigns = () => [phrase("plus"), phrase("makes")];

export function speak(
  words: string,
  { inTap = false, code = languageCode(), signs = ownSigns() } = {},
) {
  const chosen = bestVoice(code);
  if (!chosen) return;
  audible ||= inTap;
  const spoken = words
    .replaceAll("+", ` ${signs[0]} `)
    .replaceAll("=", ` ${signs[1]} `)
    .replace(/[✓\u2066-\u2069]/g, "");
  const utterance = new SpeechSynthesisUtterance(spoken);
  utterance.voice = chosen;
  utterance.lang = chosen.lang.replaceAll("_", "-"); // Without this, Android ignores the voice.
  utterance.rate = 0.9;
  utterance.onstart = () => (audible = true);
  hush();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function reader<OneApp extends App>(
  app: OneApp,
  { on: chosen, turn, words, news = words }: Aloud<OneApp>,
) {
  let said: string | null = null;
  let toggled = false;
  const always = () => app.view.page.supports.aloud;
  const on = () => always() || chosen(app);
  const wanted = () => voice() && on() && !app.view.page.paused;
  const repeat = () => speak(words(app), { inTap: true });

  function catchUp({ again = false } = {}) {
    if (again) said = null;
    if (!wanted() || said === news(app)) return;
    said = news(app);
    if (said) speak(said);
  }

  function toggle() {
    if (always()) return repeat();
    said = news(app);
    toggled = true;
    if (on()) speechSynthesis.cancel();
    else repeat(); // This cannot wait for Python, or the tap would be over.
    turn(app, !on());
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
      button(phrase("Read aloud"), "speak", toggle, { kind, "aria-pressed": String(on()) }),
    repeater: () =>
      voice() && on() && button(phrase("Say it again"), "speak", repeat, { kind: "sb-bare" }),
  };
}
