// The language button of a page that has no kernel. The page comes again in the new language.

import type { Child } from "#engine/dom.ts";
import { languageButton, languageDialog, type Picked } from "#engine/languages.ts";
import { xsrf } from "#engine/xsrf.ts";
import type { LanguagePicker } from "#views/engine/language_choice";
import { scriptData } from "./page-data.ts";

const picker: LanguagePicker | null = JSON.parse(scriptData().picker);
let open = false;

async function choose(picked: Picked) {
  const { ask, asWho, leave } = window.shutbox;
  const body = new URLSearchParams({ ...picked, _xsrf: xsrf() });
  await ask(`language${asWho}`, { method: "POST", body });
  leave();
}

/** The button, and its dialog if that is open. */
export function pageLanguage(redraw: () => void): [button: Child, dialog: Child] {
  const show = (now: boolean) => () => {
    open = now;
    redraw();
  };
  if (!picker) return [null, null];
  return [languageButton(show(true)), open && languageDialog(picker, choose, show(false))];
}
