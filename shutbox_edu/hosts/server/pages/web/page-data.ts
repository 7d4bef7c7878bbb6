// What a template has put in the page for its scripts.

import { useLanguage } from "#engine/phrases.ts";

/** The data of the script tag that is running. It is there only while the script first runs. */
export const scriptData = () => document.currentScript?.dataset as Record<string, string>;

export const textOf = (id: string) => (document.getElementById(id) as HTMLScriptElement).text;

export const usePageLanguage = () => useLanguage(JSON.parse(scriptData().language));
