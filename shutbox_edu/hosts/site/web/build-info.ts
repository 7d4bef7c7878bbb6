// What the build (site_files.py) and the page's first lines (page.html) tell the script.

import type { Track } from "#views/hosts/home/tracks";
import type { SiteHomeView } from "#views/hosts/site/browser/home";
import type { ScriptLanguage } from "#views/language/languages";
import type { Shown } from "./messages.ts";

declare const shutboxPage: { base: string; styles: HTMLLinkElement };
declare const shutboxSite: {
  build: string;
  worker: string;
  workerLanguage: ScriptLanguage;
  titles: Record<string, string>;
  tracks: Track[];
  /** A newcomer's home page. */
  view: Shown<SiteHomeView>;
};

export const site = { ...shutboxSite, ...shutboxPage };
