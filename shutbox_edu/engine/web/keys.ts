// A key means the same on every keyboard.

const BY_PLACE: Record<string, string> = {
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
};

const isDigit = (point: number) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Unicode keeps every script's digits in runs of ten, from zero. */
function digitOf(point: number) {
  let zero = point;
  while (isDigit(zero - 1)) zero -= 1;
  return String((point - zero) % 10);
}

/** What it types, if we have a use for that. Otherwise, what is in its place on an English one. */
export function keyOf({ key, code, shiftKey }: KeyboardEvent) {
  const point = [...key].length === 1 && key.codePointAt(0);
  if (point && isDigit(point)) return digitOf(point);
  const [, row, sign] = /^(Digit|Key)(.)$/.exec(code) ?? [];
  if (row === "Digit" && !shiftKey) return sign; // A French one needs Shift for its numbers.
  if (!point || /[a-z+,]/i.test(key)) return key;
  return row === "Key" ? sign : (!shiftKey && BY_PLACE[code]) || key;
}
