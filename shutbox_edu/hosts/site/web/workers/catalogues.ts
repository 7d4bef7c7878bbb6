// Python has no language but English until it is wanted. Then it is fetched before the page is told.

import { useLanguage } from "#engine/phrases.ts";
import type { Reply, Request } from "../messages.ts";
import type { Answer, Tab } from "./saved-work.ts";

export function withCatalogues(
  answer: Answer,
  tab: Tab,
  get: (code: string) => Promise<ArrayBuffer>,
): Answer {
  let failed: string[] = []; // So that presses do not each wait for the network.
  addEventListener("online", () => (failed = []));

  async function inLanguage(request: Request): Promise<Reply> {
    const opening = "open" in request;
    if (!opening && request.message.do === "language") failed = [];
    const reply = await answer(request);
    const lacking = (JSON.parse(tab.lacking()) as string[]).filter(
      (code) => !failed.includes(code),
    );
    if (!lacking.length) return reply;
    for (const code of lacking) {
      const catalogue = await get(code).catch(() => null);
      if (catalogue) tab.learn(code, new Uint8Array(catalogue));
      else failed.push(code);
    }
    const again = await answer(opening ? request : { message: { do: "redraw" } });
    return failed.length && again.view
      ? { ...again, ...JSON.parse(tab.without_language()) }
      : again;
  }

  return async (request) => {
    const reply = await inLanguage(request);
    useLanguage(JSON.parse(tab.workers_language()));
    return reply;
  };
}
