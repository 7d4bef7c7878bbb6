// Choosing the age of a class or a home profile.

import { field, select } from "#engine/forms.ts";

export function ageField(
  label: string,
  ages: readonly number[],
  age: number | null,
  set: (age: number | null) => void,
) {
  const options = ages.map((each): [number | null, string] => [each, String(each)]);
  return field(label, select([[null, "Not given"], ...options], age, set));
}
