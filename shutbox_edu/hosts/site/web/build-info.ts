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

const come = new Map([["en", shutboxSite.english]]);
const first = self.shutboxWords ?? shutboxSite.english;
come.set(first.view.page.language.code, first);

export const site = { ...shutboxSite, ...shutboxPage, ...first };

/** A language's words, or English ones if they do not come. */
export async function wordsIn(code: string) {
  if (!come.has(code) && code in site.wordsAt) {
    const script = document.head.appendChild(document.createElement("script"));
    const src = site.base + site.wordsAt[code];
    const onload = () => come.set(code, self.shutboxWords as Words);
    await new Promise((done) =>
      Object.assign(script, { src, onload: () => done(onload()), onerror: done }),
    );
    script.remove();
  }
  return come.get(code) ?? shutboxSite.english;
}
