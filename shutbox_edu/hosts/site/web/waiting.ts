// What is on show in place of a screen: the wait for Python, or why it has not come.

import { button, h, linkButton } from "#engine/dom.ts";

export const NOT_KEPT =
  "This browser will not let the site save, so work is lost when the page is closed. " +
  "Leave private browsing, allow this site to store data, or free some space.";

/** How far the first visit's download has got. */
export function arriving({ stage, share }) {
  if (stage === "ready" || !share) return null;
  const percent = Math.floor(100 * Math.min(share, 1));
  const words = stage === "arriving" ? `Getting ready: ${percent}%` : "Nearly ready…";
  const bar = h("progress", { value: percent, max: 100, "aria-label": "Getting ready" });
  return h("div.sb-arriving", bar, h("small", words));
}

const dice = (kind) =>
  h(
    "div.sb-dice",
    { class: kind, "aria-hidden": "true" },
    [1, 4].map((face) => h("span.sb-die", { class: `sb-face-${face}` })),
  );

const alone = (...parts) =>
  h("div.sb-app.sb-served.sb-failed", h("div.sb-middle", { role: "status" }, parts));

export function waiting(python) {
  return alone(dice("sb-rocking"), h("h1.sb-plainly", "Getting the box out…"), arriving(python));
}

/** `home` is left out where Python has stopped, or the home page is what failed. */
export function failure(words, home) {
  const again = button("Try again", "again", () => location.reload(), { kind: "sb-go" });
  const ways = h("div.sb-wrap.sb-ways-on", again, home && linkButton("Home", "home", home));
  return alone(dice(), h("h1", "Ask a grown-up"), h("p", words), ways);
}

export function warning(dismiss) {
  const notice = h("div.sb-notice.sb-flex", NOT_KEPT, button("OK", "check", dismiss));
  return h("div.sb-app.sb-warning", h("div.sb-notices", { role: "alert" }, notice));
}
