// The static site as a zip. The server makes it, which takes a while, and then sends it.

import { button, h } from "#engine/dom.ts";
import { tick } from "#engine/forms.ts";
import { xsrf } from "#engine/xsrf.ts";
import { buttons, hasServer, note, type TabApp } from "../../web/parts.ts";

interface Making {
  python?: boolean;
  busy?: boolean;
  problem?: string;
  leftOut?: string[];
}
type App = TabApp<unknown, { making: Making }>;

const NO_ANSWER = "The site could not be made. Load this page again, and try once more.";

export function siteDownload(app: App) {
  if (!hasServer(app)) return note("To download it, start Shut the Box from its icon.");
  app.ui.tab.making ??= {};
  const { making } = app.ui.tab;
  const { python, busy, problem, leftOut } = making;
  const change = (changes: Making) => {
    Object.assign(making, changes);
    app.set({});
  };
  async function download() {
    change({ busy: true, problem: "", leftOut: undefined });
    const href = `${app.view.page.home}teacher/site`;
    const body = new URLSearchParams({ _xsrf: xsrf(), python: making.python ? "yes" : "" });
    const answer: Making = await fetch(href, { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ problem: NO_ANSWER }));
    change({ ...answer, busy: false });
    if (answer.leftOut) Object.assign(document.createElement("a"), { href, download: "" }).click();
  }
  const done = leftOut && "The zip is in your downloads. It holds nothing about any pupil.";
  return [
    buttons(
      button("Download the site", "down", download, { off: busy }),
      tick("With the Python notebooks", Boolean(python), (python) => change({ python })),
    ),
    h("p", { role: "status" }, busy ? "Making the site. It may take a few minutes…" : done),
    h("p.sb-problem", { role: "alert" }, problem),
    leftOut?.map((why) => h("p.sb-tip", `Left out: ${why}`)),
  ];
}
