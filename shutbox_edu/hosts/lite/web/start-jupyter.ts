// Starting one of JupyterLite's apps, with our own extension among the rest.

import { show } from "./bar.ts";
import { classDrive, withoutDeadBoards } from "./drive.ts";
import type { Drive, JupyterApp, Modules, Tracker } from "./jupyter.d.ts";
import { lookAfter } from "./notebook.ts";
import { absolute, root, told } from "./told.ts";

type Shared = Record<string, Record<string, { get(): Promise<() => unknown> }>>;

// Jupyter loads each extension by a script's address, and ours is here already.
const OURS = { name: "shutbox", load: "loaded.js", extension: "./extension" };

export function startJupyter() {
  const jupyter = absolute(told.jupyter).pathname;
  const element = document.getElementById("jupyter-config-data") as HTMLElement;
  const config = JSON.parse(element.textContent);
  const channel = `shutbox ${crypto.getRandomValues(new Uint32Array(2))}`;
  new BroadcastChannel(channel).onmessage = ({ data }) => show(data);
  const kernel = {
    pyodideUrl: absolute(told.python).href,
    disablePyPIFallback: true,
    loadPyodideOptions: {
      // Or the kernel would try to install them.
      packages: ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"],
      shutbox: { channel, root, seal: told.visitor?.seal ?? "" },
    },
  };
  config.federated_extensions.push(OURS);
  if (told.visitor) config.disabledExtensions.push("@jupyterlite/services-extension:default-drive");
  element.textContent = JSON.stringify({
    ...config,
    baseUrl: root,
    appUrl: `/${told.app}`,
    fullStaticUrl: `${jupyter}/build`,
    settingsUrl: `${jupyter}/build/schemas`,
    themesUrl: `${told.jupyter.slice(told.root.length)}/build/themes`,
    fullLabextensionsUrl: `${jupyter}/extensions`,
    litePluginSettings: { "@jupyterlite/pyodide-kernel-extension:kernel": kernel },
  });
  Object.assign(window, { _JUPYTERLAB: { [OURS.name]: extension() } });
  const src = `${jupyter}/build/${told.app}/bundle.js`;
  document.head.append(Object.assign(document.createElement("script"), { src }));
  // Jupyter shows nothing if one of its many scripts is lost on the way.
  const lost = ({ target }: Event) => target instanceof HTMLScriptElement && show({ failed: true });
  addEventListener("error", lost, true);
}

/** A container, as webpack's module federation has them. */
function extension() {
  let shared: Shared;
  async function module<Name extends keyof Modules>(name: Name) {
    return (await Object.values(shared[name])[0].get())() as Modules[Name];
  }
  return {
    init(scope: Shared) {
      shared = scope;
    },
    async get() {
      const [services, { INotebookTracker }, { CodeCell }] = await Promise.all([
        module("@jupyterlab/services"),
        module("@jupyterlab/notebook"),
        module("@jupyterlab/cells"),
      ]);
      const { visitor } = told;
      const drive = visitor && {
        id: "shutbox:drive",
        provides: services.IDefaultDrive,
        activate: () => classDrive(services, visitor),
      };
      const notebooks = {
        id: "shutbox:notebooks",
        autoStart: true,
        requires: [services.IDefaultDrive, INotebookTracker],
        activate(app: JupyterApp, drive: Drive, tracker: Tracker) {
          app.shell.menu?.hide();
          withoutDeadBoards(drive);
          tracker.widgetAdded.connect((_, panel) => lookAfter(panel, CodeCell));
          show({ command: (name) => app.commands.execute(name) });
        },
      };
      return () => [drive, notebooks].filter(Boolean);
    },
  };
}
