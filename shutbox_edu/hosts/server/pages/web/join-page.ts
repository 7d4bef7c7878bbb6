// The pages of joining a class.

import { patch } from "#engine/dom.ts";
import { usePageLanguage } from "./page-data.ts";
import { pageLanguage } from "./page-language.ts";
import { takeTaps } from "./secret-pictures.ts";

const languages = document.createElement("div");
const draw = () => patch(languages, pageLanguage(draw));

usePageLanguage();
document.querySelector(".sb-bar")?.append(languages);
draw();

const form = document.querySelector("form");
if (form?.pictures) takeTaps(form);

// Half a class code outlasts a change of language.
const code: HTMLInputElement | undefined = form?.code;
if (form && code) {
  code.value ||= sessionStorage.halfCode ?? "";
  sessionStorage.removeItem("halfCode");
  languages.onclick = () => sessionStorage.setItem("halfCode", code.value);
}
