// A script's own sentences. One that counts things needs a plural, so Python sends that in the view.

import type { ScriptLanguage } from "#views/language/languages";

let language: ScriptLanguage = { code: "en", direction: "ltr", messages: {} };

/** Whatever is drawn from now on is in this language. */
export function useLanguage(chosen: ScriptLanguage) {
  language = chosen;
}

export const languageCode = () => language.code;

/** phrase("Tile {number}", { number }). Call it while drawing, with the message in quotes. */
export function phrase(message: string, slots: Record<string, string | number> = {}) {
  // Isolated, or "3 + 4 = 7" would be reordered by the words round it.
  const [open, close] = language.direction === "rtl" ? ["\u2068", "\u2069"] : ["", ""];
  const text = message in language.messages ? language.messages[message] : message;
  return text.replace(/\{(\w+)\}/g, (_, name) => open + slots[name] + close);
}
