// What the build (site_files.py) and the page's first lines (page.html) tell the script.

import type { Track } from "#views/hosts/home/tracks";
import type { SiteHomeView } from "#views/hosts/site/browser/home";
import type { ScriptLanguage } from "#views/language/languages";
import type { Shown } from "./messages.ts";

/** All that is in one language. */
interface Words {
  workerLanguage: ScriptLanguage;
  titles: Record<string, string>;
  tracks: Track[];
  /** A newcomer's home page. */
  view: Shown<SiteHomeView>;
  manifest: string;
}

declare const shutboxPage: { base: string; styles: HTMLLinkElement };
declare const shutboxSite: {
  build: string;
  worker: string;
  english: Words;
  /** The script that sets `shutboxWords`, for each other language. */
  wordsAt: Record<string, string>;
};
declare const self: { shutboxWords?: Words };

const come = () => self.shutboxWords ?? shutboxSite.english;

export const site = { ...shutboxSite, ...shutboxPage, ...come() };

/** Put `site` into a language, or into English if that does not come. */
export async function takeWords(code: string) {
  self.shutboxWords = undefined;
  if (code in site.wordsAt) {
    const script = document.head.appendChild(document.createElement("script"));
    const src = site.base + site.wordsAt[code];
    await new Promise((done) => Object.assign(script, { src, onload: done, onerror: done }));
  }
  Object.assign(site, come());
}
