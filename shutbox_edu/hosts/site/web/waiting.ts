// What is on show in place of a screen: the wait for Python, or why it has not come.

import { type Action, button, type Child, h, linkButton } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import type { Progress } from "./messages.ts";

export const notKept = () =>
  phrase(
    "This browser will not let the site save, so work is lost when the page is closed. Leave private browsing, allow this site to store data, or free some space.",
  );

/** How far the first visit's download has got. */
export function arriving({ stage, share }: Progress) {
  if (stage === "ready" || !share) return null;
  const percent = Math.floor(100 * Math.min(share, 1));
  const words =
    stage === "arriving"
      ? phrase("Getting ready: {percent}%", { percent })
      : phrase("Nearly ready…");
  const bar = h("progress", { value: percent, max: 100, "aria-label": phrase("Getting ready") });
  return h("div.sb-arriving", bar, h("small", words));
}

const dice = (kind?: string) =>
  h(
    "div.sb-dice",
    { class: kind, "aria-hidden": "true" },
    [1, 4].map((face) => h("span.sb-die", { class: `sb-face-${face}` })),
  );

const alone = (...parts: Child[]) =>
  h("div.sb-app.sb-served.sb-failed", h("div.sb-middle.sb-centred", { role: "status" }, parts));

export function waiting(python: Progress) {
  return alone(
    dice("sb-rocking"),
    h("h1.sb-plainly", phrase("Getting the box out…")),
    arriving(python),
  );
}

/** `home` is left out where Python has stopped, or the home page is what failed. */
export function failure(words: string, home: string | false) {
  const again = button(phrase("Try again"), "again", () => location.reload(), { kind: "sb-go" });
  const ways = h("div.sb-wrap.sb-ways-on", again, home && linkButton(phrase("Home"), "home", home));
  return alone(dice(), h("h1", phrase("Ask a grown-up")), h("p", words), ways);
}

export function warning(dismiss: Action) {
  const notice = h("div.sb-notice.sb-flex", notKept(), button(phrase("OK"), "check", dismiss));
  return h("div.sb-app.sb-warning", h("div.sb-notices.sb-centred", { role: "alert" }, notice));
}
