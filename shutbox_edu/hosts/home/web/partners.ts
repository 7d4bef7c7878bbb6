// Sharing the device. Each host answers the same links: `partner?pupil=` and `partner?leave=`.

import { type Action, button, dialog, h, linkButton } from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { named } from "#engine/screen.ts";
import type { HomeView, Profile } from "#views/hosts/home/view";

/** Everyone who is signed in, once there are several. */
export function sharers(company: Profile[], base: string) {
  const one = (child: Profile) => {
    const props = {
      kind: "sb-quiet",
      "aria-label": phrase("Leave: {name}", { name: child.label }),
    };
    const leave = linkButton(phrase("Leave"), "leave", `${base}partner?leave=${child.id}`, props);
    return h("li.sb-sharer.sb-flex", { key: child.id }, named(child), leave);
  };
  const label = { "aria-label": phrase("Working together") };
  return company.length > 1 && h("ul.sb-sharers.sb-flow", label, company.map(one));
}

/** In a class it leads to the names. At home, `choose` opens the animals. */
export function addPartner(view: HomeView, company: Profile[], choose: string | Action) {
  if (!company.length || company.length >= view.most_sharing) return null;
  const props = { kind: "sb-profile sb-add-partner" };
  if (typeof choose === "string")
    return linkButton(phrase("Add a partner"), "partner", choose, props);
  const others = view.profiles.length > company.length;
  return others && button(phrase("Add a partner"), "partner", choose, props);
}

export function partnerDialog(view: HomeView, company: Profile[], base: string, close: Action) {
  const one = (child: Profile) =>
    h("a.sb-button.sb-profile", { href: `${base}partner?pupil=${child.id}` }, named(child));
  const others = view.profiles.filter(({ id }) => !company.some((each) => each.id === id));
  const body = h("div.sb-dialog-body", h("div.sb-profiles.sb-flow", others.map(one)));
  return dialog(phrase("Who is joining you?"), close, body);
}
