// The home page: its little box, its dialog, and following the teacher's pause and "go to".

import { fillRack } from "../../../home/web/doors.ts";

fillRack(document);

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.onclick = () => document.getElementById(opener.dataset.opens).showModal();
}
document.querySelector("dialog[data-open]")?.showModal();

const { day } = document.querySelector("[data-day]").dataset;
const pause = document.querySelector(".sb-paused");
const loadedOn = new Date().getDate();

// Asks overlap, so that one which is lost on a dead connection holds up no other.
async function listen() {
  const answer = await window.shutbox.ask(`summons${window.shutbox.asWho}&day=${day}`);
  const heard = await answer?.json().catch(() => null);
  if (heard?.go) window.shutbox.leave(heard.go);
  else if (heard && pause) pause.hidden = !heard.paused;
}

if (document.querySelector("[data-summons]")) setInterval(listen, 1500);
else setInterval(() => new Date().getDate() !== loadedOn && listen(), 60_000);

// Someone else may have signed in while this tab was behind another.
document.addEventListener("visibilitychange", () => document.hidden || listen());
addEventListener("focus", listen);
