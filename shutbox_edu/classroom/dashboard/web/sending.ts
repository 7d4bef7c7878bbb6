// "Send to…": the apps, or the notebooks once their one download has been made.

import { type Action, button, dialog, h, linkButton } from "#engine/dom.ts";
import type { DownloadView } from "#views/classroom/dashboard/python_download";
import { buttons, note, progress, type TabApp, tell } from "./parts.ts";

export function sentWords({ view }: TabApp, page: string) {
  const app = new Map(view.activities).get(page);
  return `The class has been sent to ${app ?? `the notebook ${new Map(view.notebooks).get(page)}`}.`;
}

/** The dialog. It opens on the apps, unless it is for `python`. */
export function sending(python = false) {
  return (app: TabApp, close: Action) => {
    const { activities, notebooks, download, page } = app.view;
    const send = (to: string) => () => {
      if (app.ui.dialog) app.ui.dialog.sent = "send";
      tell(app, "send", { page: to });
    };
    const kind = (label: string, iconName: string, to: boolean) => {
      const choose = () => {
        python = to;
        app.set({});
      };
      return button(label, iconName, choose, { "aria-pressed": String(python === to) });
    };
    const choice = ([to, title]: [string, string]) => button(title, null, send(to), { key: to });
    const opens = { kind: "sb-quiet", target: "_blank" };
    const kinds = buttons(
      kind("Apps", "play", false),
      kind("Python notebooks", "code", true),
      python && download?.ready && linkButton("Try them", "eye", `${page.home}python/`, opens),
    );
    const choices = [
      note("Their work is saved first. Latecomers follow for the next 45 minutes."),
      h("div.sb-fields", (python ? notebooks : activities).map(choice)),
    ];
    const rest = python && download && !download.ready ? fetching(app, download) : choices;
    return dialog("Send everyone to", close, h("div.sb-dialog-body", download && kinds, rest));
  };
}

function fetching(app: TabApp, { megabytes, percent, problem }: DownloadView) {
  const start = () => tell(app, "download_python");
  const label = `${problem ? "Try again" : "Download"} (${megabytes} MB)`;
  return [
    h(
      "p",
      "Pupils can change and run the notebooks in their own browsers, with nothing to install. ",
      "This computer needs the internet once, to download Python for them.",
    ),
    problem && h("p.sb-problem", { role: "alert" }, problem),
    percent === null
      ? buttons(button(label, "down", start, { kind: "sb-go" }))
      : progress(`Downloading: ${percent}%. Keep this page open.`, percent, 100),
  ];
}
