// What the browser does for the site: remembering who is playing, keeping storage, and updates.

import type { SiteHomeView } from "#views/hosts/site/browser/home";
import { site } from "./build-info.ts";
import type { Shown } from "./messages.ts";

export type Device = ReturnType<typeof thisDevice>;
type View = Shown<SiteHomeView>;
type Place = "localStorage" | "sessionStorage";

export function thisDevice(changed: () => void) {
  const { base, build, view: newcomers } = site;
  const { serviceWorker, storage } = navigator;
  let asked = false;
  let registered = false;
  let languages = "";

  function recall<Value>(name: string, place: Place = "localStorage"): Value | null {
    try {
      return JSON.parse(window[place].getItem(`shutbox ${base} ${name}`) ?? "null");
    } catch {
      return null;
    }
  }

  function remember(name: string, value: unknown, place: Place = "localStorage") {
    try {
      window[place].setItem(`shutbox ${base} ${name}`, JSON.stringify(value));
    } catch {
      // It is full or refused. The next visit asks who is playing, and waits for its shelf.
    }
  }

  function note(changes: { lasting?: boolean; outdated?: boolean; offline?: boolean }) {
    Object.assign(device, changes);
    changed();
  }

  const lastHome = recall<{ build: string; view: View }>("home");
  const { code } = newcomers.page.language;
  const isCurrent = lastHome?.build === build && lastHome.view.page.language.code === code;
  // Another build's view may have another shape, but the children and their boxes are the same.
  const { who, profiles, shelf, age, older } = { ...newcomers, ...lastHome?.view };
  const page = { ...newcomers.page, home: base };
  const carried = { ...newcomers, who, profiles, shelf, age, older, page };
  const device = {
    // A reload stays with this tab's child, whoever has been chosen in another since.
    who: recall<string>("who", "sessionStorage") ?? recall<string>("who") ?? "",
    partners: recall<string[]>("partners", "sessionStorage") ?? [],
    home: isCurrent ? lastHome.view : carried,
    hasKept: Boolean(recall("kept")), // So that a store which will not open is not taken for none.
    lasting: false, // The browser has promised not to clear the work.
    offline: Boolean(serviceWorker?.controller),
    outdated: false, // A newer build has come since this page was loaded.
    /** Partners stay only for as long as the first child does. */
    choose(who: string, partners?: string[]) {
      partners ??= who === device.who ? device.partners : [];
      Object.assign(device, { who, partners });
      remember("partners", partners, "sessionStorage");
      remember("who", who);
      remember("who", who, "sessionStorage");
    },
    /** So that the next visit's home page is this family's from the first moment. */
    keepHome(view: View) {
      const page = { ...view.page, answered: "", refusal: "", file: null };
      device.home = { ...view, page, news: "", hand_in: null, asks_whose: false };
      remember("home", { build, view: device.home });
    },
    /** For the next visit to start in, and to have with no network. */
    keepLanguages(main: string, beside: string) {
      if (languages === `${main} ${beside}`) return;
      languages = `${main} ${beside}`;
      remember("language", main);
      serviceWorker?.ready.then(({ active }) => active?.postMessage([main, beside]));
    },
    /** Firefox asks the user, so this waits until there is something to keep. */
    keep() {
      if (asked) return;
      asked = true;
      remember("kept", true);
      storage?.persist?.().then((lasting) => note({ lasting }), ignore);
    },
    /** Once Python's parts are in the cache, so that they are not fetched twice. */
    async prepareOffline() {
      if (registered || !serviceWorker) return;
      registered = true;
      const registration = await serviceWorker.register(`${base}service-worker.js`).catch(ignore);
      const update = () => document.hidden || registration?.update().catch(ignore);
      document.addEventListener("visibilitychange", update);
      update();
    },
  };
  storage?.persisted?.().then((lasting) => note({ lasting }), ignore);
  serviceWorker?.addEventListener("controllerchange", () =>
    note({ outdated: device.offline, offline: true }),
  );
  return device;
}

function ignore() {}
