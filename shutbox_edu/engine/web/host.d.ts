// What a host gives a screen's script.

import type { Surround } from "#views/engine/screen";

/** The part of anywidget's model that we use. Our own front ends stand in for it. */
export interface Model<View = unknown> {
  get(name: "view"): View & { page: Surround; serial: number };
  send(message: object): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

declare global {
  /** A served page's. A screen in a notebook has none. */
  interface Host {
    go(address: string): void;
    leave(address?: string): void;
    ready(): void;
    kernelState(): Promise<string>;
    replaceKernel(): void;
    amongOthers?: boolean;
    savesNothing?: boolean;
  }

  interface Window {
    shutbox: Host;
  }

  /** esbuild joins in every file that the pattern could name. */
  function require<Module>(pattern: string): Module;
}
