// A teacher's own notebook: saying what went wrong after its page had loaded.

import { phrase } from "#engine/phrases.ts";
import { usePageLanguage } from "./page-data.ts";
import "./own-page.css";

usePageLanguage();
window.shutbox.amongOthers = true; // So a board here does not try to fill the window.

function element(tag: string, properties: object, ...children: (Node | string)[]) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** One notice at a time, which stays in sight until it is closed. */
window.shutbox.tell = (words) => {
  document.querySelector(".sb-told")?.remove();
  const notice = element("p", {}, element("b", {}, phrase("Ask a grown-up")), " ", words);
  notice.setAttribute("role", "alert");
  const close = element("button", { className: "sb-button" }, phrase("Close"));
  const told = element("div", { className: "sb-app sb-cannot sb-told" }, notice, close);
  close.onclick = () => told.remove();
  document.body.append(told);
};

// The browser refuses whatever a picture, video or chart asks of another site.
const refused = new Set();
addEventListener("securitypolicyviolation", ({ blockedURI }) => {
  const site = blockedURI.match(/^https?:\/\/([^/]+)/)?.[1];
  if (!site || refused.has(site)) return;
  refused.add(site);
  window.shutbox.tell(
    phrase(
      "Part of this page cannot be shown, because it comes from {site} and these pages use no internet. Save it as a picture beside the notebook, and show that instead.",
      { site },
    ),
  );
});
