// Tapping secret pictures. The slots show only how many, so a neighbour cannot read them off.

import { phrase } from "#engine/phrases.ts";

export function takeTaps(form: HTMLFormElement) {
  const status = form.querySelector("[role=status]") as HTMLElement;
  const slots = [...form.querySelectorAll(".sb-slots > span")];
  let tapped: string[] = [];

  function show() {
    slots.forEach((slot, place) => {
      slot.classList.toggle("sb-filled", place < tapped.length);
    });
    status.textContent = phrase("{tapped} of {all} tapped", {
      tapped: tapped.length,
      all: slots.length,
    });
  }

  for (const picture of form.querySelectorAll<HTMLButtonElement>(".sb-pictures button")) {
    picture.onclick = () => {
      // No secret has a picture twice, so a repeat is a double tap.
      if (tapped.includes(picture.value) || tapped.length === slots.length) return;
      tapped.push(picture.value);
      show();
      form.pictures.value = tapped.join(" ");
      if (tapped.length === slots.length) form.requestSubmit();
    };
  }

  form.onreset = () => {
    tapped = [];
    show();
  };
}
