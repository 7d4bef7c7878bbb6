// Every page under python/: the bar, following the teacher, and on an app's page JupyterLite.

import { useLanguage } from "#engine/phrases.ts";
import { show } from "./bar.ts";
import { followClass } from "./following.ts";
import { leave } from "./saving.ts";
import { startJupyter } from "./start-jupyter.ts";
import { told } from "./told.ts";
import "./lite.css";

// A notebook's scripts must have no hold on another page, so they all open in this tab.
window.opener = null;
window.open = (address) => {
  if (address) leave(String(address));
  return null;
};

// With no cursor in a cell, Jupyter takes letters for orders: a pupil who typed on would lose cells.
addEventListener(
  "keydown",
  (event) => {
    const letter = event.key?.length === 1 && !event.ctrlKey && !event.metaKey;
    if (
      letter &&
      told.app === "notebooks" &&
      (event.target as Element).matches(".jp-Cell, .jp-Notebook")
    )
      event.stopPropagation();
  },
  true,
);

useLanguage(told.language);
// Safari has had this since 16.4, as it has the rest of what JupyterLite and Pyodide need.
const tooOld = !("DecompressionStream" in window);

show({ tooOld });
if (told.visitor) followClass(told.visitor);
if (told.app && !tooOld) startJupyter();
