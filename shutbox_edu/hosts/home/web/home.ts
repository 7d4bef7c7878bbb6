// The home page. The server and the site each fill its gaps, and say what a press on a name does.

import {
  type Action,
  button,
  type Child,
  dialog,
  h,
  icon,
  type Props,
  picture,
  range,
} from "#engine/dom.ts";
import { dialogForm, field, input } from "#engine/forms.ts";
import { phrase } from "#engine/phrases.ts";
import { named } from "#engine/screen.ts";
import { tile } from "#engine/toy.ts";
import type { LessonLink, Track } from "#views/hosts/home/tracks";
import type { Animal, HomeView, Profile } from "#views/hosts/home/view";
import { addPartner } from "./partners.ts";

/** What a host adds, from top to bottom. */
interface Gaps {
  /** Several children have the device, so no one child's shelf or puzzle is on show. */
  shared: boolean;
  besideTitle: Child;
  overDoors: Child;
  underDoors?: Child;
  foot: Child;
}

/** What has been typed and picked under "Add me". */
export interface NewProfile {
  name: string;
  picture: string;
}

export function homePage(view: HomeView, tracks: Track[], base: string, gaps: Gaps) {
  const title = h("h1.sb-title", phrase("Shut the Box"));
  return [
    h("div.sb-bar.sb-flex.sb-masthead", title, gaps.besideTitle),
    gaps.overDoors,
    doors(view, base, view.puzzle_shut && !gaps.shared),
    gaps.underDoors,
    view.shelf && !gaps.shared && boxes(view.shelf),
    tracks.map((each) => track(each, base)),
    h("p.sb-foot", gaps.foot),
  ];
}

function doors(view: HomeView, base: string, puzzleShut: boolean) {
  const door = (address: string, label: Child, inTray: Child, kind = "", style?: string) => {
    const tray = h("span.sb-tray", { style, "aria-hidden": "true" }, inTray);
    return h("a.sb-door.sb-column", { class: kind, href: base + address }, tray, label);
  };
  const go = (iconName: string, words: string) => h("span.sb-button.sb-go", icon(iconName), words);
  const puzzle = puzzleShut
    ? h("span.sb-button", icon("check"), phrase("Puzzle shut!"))
    : go("question", phrase("Today's puzzle"));
  const onFelt = (markup: string) => picture(markup, "span.sb-felt");
  return h(
    "div.sb-doors",
    door("play", go("play", phrase("Play")), littleBox(), "", "--tiles:6;--half:6"),
    door("together", go("people", phrase("Play together")), twoFriends(), "sb-with-friends"),
    door("practice", go("plus", phrase("Practise sums")), littleSum()),
    door("puzzle", puzzle, onFelt(view.puzzle_box), "sb-daily"),
    door("make", go("spark", phrase("Make a box")), onFelt(view.box_to_make), "sb-daily"),
  );
}

function littleBox() {
  const tiles = range(6).map((number) => tile(number, { open: number !== 2 && number !== 5 }));
  const dice = [3, 4].map((face) => h(`span.sb-die.sb-face-${face}`));
  return [h("span.sb-rack.sb-wrap", tiles), h("span.sb-felt", h("span.sb-dice", dice))];
}

function twoFriends() {
  const friend = (face: string) => h("span.sb-friend", face);
  return h("span.sb-felt", friend("🦊"), h("span.sb-die.sb-face-5"), friend("🐸"));
}

function littleSum() {
  const counter = (n: number) => h("i", { class: n <= 5 ? "sb-first" : n <= 8 && "sb-second" });
  const frame = h("span.sb-frame", range(10).map(counter));
  return h("span.sb-felt.sb-slate", { dir: "ltr" }, frame, h("b", "5 + 3"));
}

function boxes(shelf: string) {
  const how = phrase(
    "Get a sum right on three days, and a tile goes in its box. Fill a box to let its toy out.",
  );
  return h("section.sb-boxes", picture(shelf, "div.sb-tray"), h("p.sb-note", how));
}

function track({ heading, lessons }: Track, base: string) {
  const card = ({ address, number, title, which, blurb }: LessonLink) =>
    h(
      "a.sb-card.sb-flex",
      { href: base + address },
      h("span.sb-number.sb-small-tile.sb-centred", number || icon("book")),
      h(
        "span",
        h("b", { markup: title }),
        which && h("small.sb-which", which),
        h("small", { markup: blurb }),
      ),
    );
  const cards = lessons.map((each) => h("li", card(each)));
  return h("section.sb-track", h("h2", heading), h("ul", cards));
}

export function profileButton(
  id: string,
  words: Child,
  choose: (id: string) => void,
  props: Props,
) {
  const own = { key: id, type: "button", onclick: () => choose(id) };
  return h("button.sb-button.sb-profile", { ...own, ...props }, words);
}

/** The guest's id is empty. */
export function profiles(
  view: HomeView,
  company: Profile[],
  choose: (id: string) => void,
  add: Action,
  share: Action,
) {
  const here = company.length ? company.map(({ id }) => id) : [""];
  const one = (id: string, words: Child) =>
    profileButton(id, words, choose, { "aria-pressed": String(here.includes(id)) });
  return h(
    "div.sb-profiles.sb-flow",
    { role: "group", "aria-label": phrase("Who is here?") },
    one("", [icon("person"), phrase("Guest")]),
    view.profiles.map((profile) => one(profile.id, named(profile))),
    button(phrase("Add me"), "plus", add, { kind: "sb-profile" }),
    addPartner(view, company, share),
  );
}

interface AddMe {
  draft: Partial<NewProfile>;
  edit(changes: Partial<NewProfile>): void;
  add(profile: NewProfile): void;
  close: Action;
  problem: Child;
  note?: Child;
}

export function addMe({ animals }: HomeView, { draft, edit, add, close, problem, note }: AddMe) {
  const name = draft.name ?? "";
  const picked = animals.find(({ id }) => id === draft.picture) ?? animals[0];
  const choice = (animal: Animal) => {
    const onchange = () => edit({ picture: animal.id });
    const radio = { type: "radio", name: "picture", checked: animal === picked, onchange };
    const face = h("span", { "aria-hidden": "true" }, animal.badge);
    return h("label", h("input", { ...radio, "aria-label": animal.name }), face);
  };
  const group = { role: "radiogroup", "aria-label": phrase("My picture") };
  const box = input(name, (name) => edit({ name }), { maxlength: 60, autocapitalize: "words" });
  const body = [
    h("div.sb-pictures", group, animals.map(choice)),
    field(phrase("My name"), box),
    note,
  ];
  const send = () => add({ name, picture: picked.id });
  const form = dialogForm(body, problem, [phrase("That's me"), "check", "sb-go"], send);
  return dialog(phrase("Add me"), close, form);
}
