// A script's own sentences. One that counts things needs a plural, so Python sends that in the view.

import type { ScriptLanguage } from "#views/language/languages";

let language: ScriptLanguage = { code: "en", direction: "ltr", marks: {}, messages: {} };

/** Whatever is drawn from now on is in this language. */
export function useLanguage(chosen: ScriptLanguage) {
  language = chosen;
}

export const languageCode = () => language.code;

/** A number, with the reader's marks. */
export function numerals(number: number) {
  const { thousands = ",", decimal = "." } = language.marks;
  return number.toLocaleString("en").replace(/[,.]/g, (it) => (it === "," ? thousands : decimal));
}

/** As in direction.py, a sum or a sentence keeps its own order, whatever is round it. */
function isolated(text: string) {
  if (language.direction === "ltr") return text;
  return `${/[\u0590-\u08ff\u200f]/.test(text) ? "\u2067" : "\u2066"}${text}\u2069`;
}

/** Text that is only a sum, such as "9 + 4", which a mirrored page would turn round. */
export const sumInOrder = (text: string) =>
  /^[^\p{L}]*[+−×÷=] \d[^\p{L}]*$/u.test(text) ? isolated(text) : text;

/** phrase("Tile {number}", { number }). Call it while drawing, with the message in quotes. */
export function phrase(message: string, slots: Record<string, string | number> = {}) {
  const text = message in language.messages ? language.messages[message] : message;
  return isolated(text.replace(/\{(\w+)\}/g, (_, name) => isolated(String(slots[name]))));
}
