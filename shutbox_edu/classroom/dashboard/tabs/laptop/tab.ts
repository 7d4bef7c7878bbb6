// This laptop: the network, the demo, backups and the teacher's own lessons.

import { button, h, icon, linkButton, quietButton } from "#engine/dom.ts";
import { inBase64 } from "#engine/files.ts";
import type { Edit } from "#engine/forms.ts";
import type { LaptopView } from "#views/classroom/dashboard/tabs/laptop/tab";
import { ask, buttons, card, form, go, note, type TabApp, tell } from "../../web/parts.ts";
import { demoButton, howToOpen, order, restoreButton, shutButton } from "./orders.ts";
import "./tab.css";

type Laptop = TabApp<LaptopView>;

export function draw(app: Laptop) {
  const { onLaptop, demo } = app.view;
  if (!onLaptop) return card("This laptop", note("Open this on the laptop that runs the kit."));
  if (demo) return card("This laptop", note("The demo has no backups or lessons of your own."));
  return h(
    "div.sb-columns.sb-even",
    h("div.sb-stack", network(app), lessons(app)),
    h("div.sb-stack", savedWork(app), theKit(app)),
  );
}

function network(app: Laptop) {
  const { joinUrl, switchable } = app.view;
  if (!joinUrl) return card("The class’s tablets", howToOpen(app));
  return card(
    "The class’s tablets",
    h("p.sb-on", icon("check"), " This laptop is open to the class."),
    buttons(
      switchable && shutButton(app),
      button("No tablet arrives?", "question", () => go(app, { tab: "connecting" })),
    ),
  );
}

function lessons(app: Laptop) {
  const { body, page } = app.view;
  const chosen = async ({ target }: Edit) => {
    const file = target.files?.[0];
    if (!file) return;
    const data = file.size > body.most_bytes ? null : await inBase64(file);
    target.value = ""; // So that the same file, mended, can be chosen again.
    tell(app, "add_lesson", { name: file.name, data });
  };
  const line = ([lesson, title]: [string, string]) => {
    const words = h("p", "Pupils will no longer see ", h("b", title), ". Their answers are kept.");
    const remove = () =>
      ask(app, () =>
        form(app, "Remove a lesson", words, ["Remove", "erase"], "remove_lesson", () => ({
          lesson,
        })),
      );
    const opens = { kind: "sb-quiet", target: "_blank", "aria-label": `Try it: ${title}` };
    const tools = buttons(
      linkButton("Try it", "eye", page.home + lesson, opens),
      quietButton("Remove", "erase", remove, { "aria-label": `Remove ${title}` }),
    );
    return h("li.sb-row", { key: lesson }, h("bdi", title), tools);
  };
  const picker = h("input", { type: "file", accept: ".ipynb", onchange: chosen });
  return card(
    "Your own lessons",
    buttons(
      h("label.sb-button.sb-upload", icon("up"), "Add a lesson", picker),
      button("Open JupyterLab", "code", () => order(app, "lab", "_blank")),
    ),
    h("p.sb-on", { role: "status" }, body.added),
    body.lessons.length > 0 && h("ul.sb-lines", body.lessons.map(line)),
    note(
      "A lesson is a notebook file. It is a program, so add one only from someone you trust. ",
      "In JupyterLab you can change a copy of any of the kit’s.",
    ),
  );
}

const savedWork = (app: Laptop) =>
  card(
    "Saved work",
    h(
      "p",
      "A backup is made each day, and whenever you stop. To make one now, open the Pupils tab.",
    ),
    buttons(restoreButton(app)),
    note("Everything is kept in ", h("code", app.view.body.folder)),
  );

function theKit(app: Laptop) {
  const { key, version } = app.view.body;
  const { joinUrl } = app.view;
  const where = joinUrl ? "open the pupils’ link, with this in place of join" : "you will need";
  return card(
    `Shut the Box ${version}`,
    buttons(
      button("Put an icon on the desktop", "screen", () => order(app, "shortcut")),
      demoButton(app),
    ),
    h(
      "details",
      h("summary", "The teacher’s key"),
      note(`Keep it from pupils. For the dashboard on another device, ${where}:`),
      h("p", h("code", `teacher?key=${key}`)),
    ),
  );
}
