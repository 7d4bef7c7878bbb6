// What passes between the page and the worker that runs Python.

import type { Surround } from "#views/engine/screen";
import type { SiteHomeView } from "#views/hosts/site/browser/home";
import type { ScriptLanguage } from "#views/language/languages";

export type Shown<View = unknown> = View & { page: Surround; serial: number };

/** The page's first message. */
export interface Start {
  base: string;
  cacheName: string;
  /** The one that is likely to be wanted. */
  language: ScriptLanguage;
  browserLanguages: readonly string[];
}

export type Request =
  | { open: string; who: string; partners: string[]; card: string; hasKept: boolean }
  | { message: { do: string } };

/** Made by `Tab.answer`. A page that has opened comes with its screen's script and styles. */
export interface Reply {
  keeps: boolean;
  failure?: string;
  view?: Shown;
  home?: Shown<SiteHomeView>;
  askFirst?: boolean;
  name?: string;
  script?: string;
  styles?: string;
}

export interface Progress {
  stage: "arriving" | "starting" | "ready";
  /** Of the download. */
  share: number;
  /** Nothing is left to do that would make the next start quicker. */
  settled: boolean;
}

export type Fault = "not come" | "stopped" | "forbidden" | "hung";

export type FromWorker = { id: number; reply: Reply } | { fault: Fault } | Partial<Progress>;
