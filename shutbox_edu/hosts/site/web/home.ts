// What the site adds to the home page. It is drawn at once from what was last known, and Python
// then catches it up.

import { button, h, quietButton } from "#engine/dom.ts";
import type { Press } from "#engine/link.ts";
import { phrase } from "#engine/phrases.ts";
import { type App, named, openLanguages, screen } from "#engine/screen.ts";
import type { Profile } from "#views/hosts/home/view";
import type { SiteHomeView } from "#views/hosts/site/browser/home";
import { addMe, type NewProfile } from "../../home/web/add-me.ts";
import { homePage, profileButton, profiles } from "../../home/web/home.ts";
import { partnerDialog, sharers } from "../../home/web/partners.ts";
import { site } from "./build-info.ts";
import type { Device } from "./device.ts";
import { grownUps, storageWarning } from "./grown-ups.ts";
import { handingIn } from "./handing-in.ts";
import type { Python } from "./python.ts";
import { arriving } from "./waiting.ts";
import { whoseWork } from "./whose-work.ts";

interface Ui extends NewProfile {
  dialog: "add" | "partner" | "grownUps" | "handIn" | null;
  /** The open dialog has sent a press, so the view's news or refusal is for it. */
  sent: boolean;
  /** "Whose work?" was closed with no answer. */
  unsure: boolean;
  handed: string;
  problem: string;
  newName: string | null;
  removing: boolean;
  link: string;
  toy: number | null;
}

export type Home = App<SiteHomeView, Ui>;

export interface Browser {
  python: Python;
  device: Device;
  go(link: string): void;
}

export function homeScreen(browser: Browser) {
  const { python, device } = browser;
  let showing: Home;
  let onward: (() => void) | null = null; // What the child was doing, when a question came first.

  function draw(app: Home) {
    showing = app;
    const { view, ui } = app;
    const chosen = view.profiles.find(({ id }) => id === device.who);
    const open = (dialog: Ui["dialog"]) => () => app.set({ dialog, sent: false });
    const ids = chosen ? [chosen.id, ...device.partners] : [];
    const company = ids.flatMap((id) => view.profiles.filter((each) => each.id === id));
    const partner = (_: Home, close: () => void) => partnerDialog(view, company, site.base, close);
    const dialogs = { add: adding, partner, grownUps, handIn: handingIn };
    const page = homePage(view, site.tracks, site.base, {
      company,
      toy: ui.toy,
      showToy: (toy) => app.set({ toy }),
      besideTitle: [
        arriving(python),
        chosen?.has_card && button(phrase("Hand in"), "up", handIn, { kind: "sb-hand-in" }),
        openLanguages(app),
      ],
      overDoors: [
        profiles(view, company, choose, open("add"), open("partner")),
        sharers(company, site.base),
        !chosen?.has_card && cardHolders(view),
      ],
      underDoors: storageWarning(app, browser, open("grownUps")),
      foot: quietButton(phrase("For grown-ups"), "key", open("grownUps")),
    });
    return [
      page,
      view.asks_whose && view.who === chosen?.id && !ui.unsure
        ? whoseWork(app, chosen, () => app.set({ unsure: true }))
        : ui.dialog && dialogs[ui.dialog](app, () => app.set({ dialog: null }), browser),
    ];
  }

  function choose(who: string) {
    device.choose(who, []);
    showing.send("choose", { who }, { queued: true });
    showing.set({});
  }

  /** Work that is done as anyone else cannot be handed in. */
  function cardHolders(view: SiteHomeView) {
    const holders = view.profiles.filter(({ has_card }) => has_card);
    if (!holders.length) return null;
    const one = (profile: Profile) =>
      profileButton(profile.id, named(profile), choose, {
        "aria-label": phrase("Homework as {name}", { name: profile.label }),
      });
    const words = h("p", phrase("For homework, tap your name."));
    return h("div.sb-caution.sb-tip.sb-card-holders.sb-flex", words, holders.map(one));
  }

  function adding({ view, ui, set, send }: Home, close: () => void) {
    const add = (profile: NewProfile) => {
      send("add", profile);
      set({ sent: true });
    };
    const [problem, note] = ui.sent ? [view.page.refusal, arriving(python)] : [];
    return addMe(view, { draft: ui, edit: set, add, close, problem, note });
  }

  function viewed({ ui, view }: Home, press: Press | null) {
    if (!press || view.page.refusal) return;
    if (press.do === "whose" && onward) setTimeout(onward); // This is still drawing.
    onward = press.do === "hand_in" && view.asks_whose ? handIn : null;
    if (["choose", "hand_in"].includes(press.do)) ui.unsure = false;
    if (press.do === "add") Object.assign(ui, { dialog: null, name: "", age: null });
    if (press.do === "hand_in" && !onward) Object.assign(ui, { dialog: "handIn", handed: "" });
    Object.assign(ui, { newName: null, removing: false });
  }

  const handIn = () => showing.send("hand_in", {}, { queued: true });
  return {
    ...screen({ name: "home", draw, viewed }),
    redraw: () => showing.set({}),
    handIn,
    thenOpen(link: string) {
      onward = () => browser.go(link);
    },
  };
}
