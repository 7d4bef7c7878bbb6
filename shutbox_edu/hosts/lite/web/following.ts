// The teacher's pause and "go to", and leaving when the device has changed hands.

import type { Visitor } from "#views/hosts/lite/pages";
import type { Call } from "#views/hosts/server/pages/python/classwork";
import { show } from "./bar.ts";
import { opened } from "./notebook.ts";
import { leave } from "./saving.ts";
import { root } from "./told.ts";

const EVERY = 2000; // Milliseconds.
const ON_THE_WAY = 10_000; // A page that is still here after this was not left after all.

export function followClass({ ticket, home }: Visitor) {
  let leavingFor = "";
  // Going to the join page signs this pupil out, which must not turn the next one back.
  let leftAt = 0;
  addEventListener("beforeunload", () => {
    leftAt = Date.now();
  });
  async function listen() {
    const answer = await fetch(`${root}api/call/${opened.address}`, {
      headers: { Authorization: `token ${ticket}` },
      signal: AbortSignal.timeout(3 * EVERY),
    }).catch(() => null);
    const gone = answer?.status === 403;
    const call: Call | null = answer?.ok ? await answer.json().catch(() => null) : null;
    if (gone) document.body.hidden = true; // At once, though the last changes may yet be saving.
    if (call) show({ pause: call.pause, brought: call.brought });
    const onward = gone ? home : call?.go;
    if (onward && onward !== leavingFor && Date.now() - leftAt > ON_THE_WAY) {
      leavingFor = onward;
      await leave(onward, gone);
    }
  }
  listen();
  setInterval(listen, EVERY);
  document.addEventListener("visibilitychange", () => document.hidden || listen());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
