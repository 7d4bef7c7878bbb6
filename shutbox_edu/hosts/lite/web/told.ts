// What the page was told as it was made: see pages.py.

import type { Told } from "#views/hosts/lite/pages";

export const told: Told = JSON.parse(document.getElementById("shutbox-told")?.textContent ?? "");

/** The static site does not know where it is, so its addresses are relative. */
export const absolute = (address: string) => new URL(address, location.href);

export const root = absolute(told.root).pathname;
