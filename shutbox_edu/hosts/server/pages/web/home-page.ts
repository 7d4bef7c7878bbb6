// What the server adds to the home page: a class, and following the teacher's pause and "go to".

import { h, icon, linkButton, patch } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { named } from "#engine/screen.ts";
import { applySupports } from "#engine/supports.ts";
import type { Profile } from "#views/hosts/home/view";
import type { ServedHomeView } from "#views/hosts/server/pages/home";
import { addMe } from "../../../home/web/add-me.ts";
import { homePage, profiles } from "../../../home/web/home.ts";
import { addPartner, partnerDialog, sharers } from "../../../home/web/partners.ts";
import { textOf, usePageLanguage } from "./page-data.ts";
import { pageLanguage } from "./page-language.ts";

const { shutbox } = window;
const { base } = shutbox;
const view: ServedHomeView = JSON.parse(textOf("sb-view"));
const screen = document.querySelector(".sb-screen") as HTMLElement;
const demo = screen.querySelector(".sb-demo")?.textContent;
const ui = {
  adding: Boolean(view.problem),
  sharing: false,
  paused: view.paused,
  toy: null as number | null,
  ...view.draft,
};
const loadedOn = new Date().getDate();

function set(changes: Partial<typeof ui>) {
  Object.assign(ui, changes);
  const { pupil, company, at_home, can_join, class_name } = view;
  const join = `${base}join`;
  const choose = (profile: string) => post({ profile });
  const share = () => set({ sharing: !ui.sharing });
  const [globe, languages] = pageLanguage(() => set({}));
  const page = homePage(view, view.tracks, base, {
    company,
    toy: ui.paused ? null : ui.toy, // Its dialog would cover the pause.
    showToy: (toy) => set({ toy }),
    besideTitle: [
      class_name && className(class_name),
      pupil
        ? [company.length === 1 && changePupil(pupil), addPartner(view, company, `${base}partner`)]
        : can_join && at_home && linkButton(phrase("Join a class"), "people", join),
      globe,
    ],
    overDoors: [
      at_home
        ? profiles(view, pupil ? [] : company, choose, () => set({ adding: true }), share)
        : can_join && !pupil && bigButton(phrase("Join your class"), join),
      sharers(company, base),
      pupil && pause(),
    ],
    foot: h("a.sb-button.sb-quiet", { href: `${base}teacher` }, icon("key"), phrase("Teacher")),
  });
  patch(screen, [
    demo && h("p.sb-demo", demo),
    page,
    !ui.paused && languages,
    ui.adding && adding(),
    ui.sharing && partnerDialog(view, company, base, share),
  ]);
}

const bigButton = (words: string, href: string) =>
  h("a.sb-button.sb-go.sb-join", { href }, icon("people"), words);

function className(name: string) {
  const label = h("span.sb-unseen", phrase("Class:"), " ");
  return h("span.sb-class.sb-flex", icon("people"), label, h("bdi", name));
}

function changePupil({ name, label, badge }: Profile) {
  const props = {
    href: `${base}join?change=1`,
    "aria-label": phrase("{name}: change pupil", { name: label }),
  };
  const number = h("span", label.slice(name.length));
  const whole = h("span.sb-namesake.sb-centred", h("span.sb-clipped", name), number);
  return h("a.sb-who.sb-flex", props, named({ badge, label: whole }), icon("swap"));
}

function pause() {
  const words = h("p", phrase("Look at your teacher"));
  return h("div.sb-paused.sb-pile", { role: "status", hidden: !ui.paused }, icon("pause"), words);
}

function adding() {
  return addMe(view, {
    draft: ui,
    edit: set,
    add: ({ name, picture, age }) =>
      post({ profile: "new", name, picture, age: String(age ?? "") }),
    close: () => set({ adding: false }),
    problem: view.problem,
  });
}

/** As a form, so that the answer is the next page, and page.ts notices if it stalls. */
function post(fields: Record<string, string>) {
  const form = Object.assign(document.createElement("form"), { method: "post", action: base });
  const hidden = ([name, value]: string[]) => h("input", { type: "hidden", name, value });
  patch(form, Object.entries({ _xsrf: view.xsrf, ...fields }).map(hidden));
  document.body.appendChild(form).requestSubmit();
}

// Asks overlap, so that one which is lost on a dead connection holds up no other.
async function listen() {
  const answer = await shutbox.ask(`summons${shutbox.asWho}&day=${view.day}`);
  const heard = await answer?.json().catch(() => null);
  if (heard?.go) shutbox.leave(heard.go);
  else if (heard) set({ paused: Boolean(heard.paused) });
}

usePageLanguage();
applySupports(screen.closest(".sb-app") as HTMLElement, view.supports);
set({});
if (view.pupil) setInterval(listen, 1500);
else setInterval(() => new Date().getDate() !== loadedOn && listen(), 60_000);

// Someone else may have signed in while this tab was behind another.
document.addEventListener("visibilitychange", () => document.hidden || listen());
addEventListener("focus", listen);
