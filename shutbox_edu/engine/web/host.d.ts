// What a host gives a screen's script.

import type { Surround } from "#views/engine/screen";

/** The part of anywidget's model that we use. Our own front ends stand in for it. */
export interface Model<View = unknown> {
  get(name: "view"): View & { page: Surround; serial: number };
  send(message: object): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

/** What the first script of a page gives the rest: page.ts, or plain.ts under plain Voila. */
export interface PageHost {
  base: string;
  /** A query that has the server check that the device is still with the child on this page. */
  asWho: string;
  /** The server's answer, or null if none came in time. */
  ask(address: string, options?: RequestInit): Promise<Response | null>;
  leave(address?: string): void;
  restart(): void;
  heard(): void;
  /** The page's last line calls this. */
  arrived(): void;
  ready(): void;
  savesNothing?: boolean;
  /** End the kernel of a page that has no more use for one. */
  dismiss?(kernelId: string): void;
}

/** What kernel.ts adds. */
export interface KernelHost {
  go(address: string): void;
  kernelState(): Promise<string>;
  replaceKernel(): void;
}

declare global {
  /** A served page's. A screen in a notebook has none, and the site has only what screens call. */
  interface Host extends PageHost, KernelHost {
    /** These two are for a teacher's own notebook. */
    amongOthers?: boolean;
    tell(words: string): void;
  }

  interface Window {
    shutbox: Host;
  }

  /** esbuild joins in every file that the pattern could name. */
  function require<Module>(pattern: string): Module;
}
