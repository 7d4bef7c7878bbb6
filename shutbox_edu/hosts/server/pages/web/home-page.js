// The home page: its little box, its dialog, and following the teacher to an activity.

import { patch, range } from "#engine/dom.js";
import { tile } from "#engine/toy.js";

const tiles = range(6).map((number) => tile(number, { open: number !== 2 && number !== 5 }));
patch(document.querySelector(".sb-rack"), tiles);

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.onclick = () => document.getElementById(opener.dataset.opens).showModal();
}
document.querySelector("dialog[data-open]")?.showModal();

const summons = document.querySelector("[data-summons]")?.dataset.summons;

async function listen() {
  try {
    const { go } = await (await fetch(summons)).json();
    if (go) return location.assign(go);
  } catch {
    // The Wi-Fi has dropped. Keep listening.
  }
  setTimeout(listen, 1500);
}

if (summons) listen();
