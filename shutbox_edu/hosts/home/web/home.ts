// The home page. The server and the site each fill its gaps, and say what a press on a name does.

import {
  type Action,
  button,
  type Child,
  h,
  icon,
  type Props,
  picture,
  range,
} from "#engine/dom.ts";
import { phrase } from "#engine/phrases.ts";
import { named } from "#engine/screen.ts";
import { tile } from "#engine/toy.ts";
import type { LessonLink, Track } from "#views/hosts/home/tracks";
import type { HomeView, Profile } from "#views/hosts/home/view";
import { addPartner } from "./partners.ts";
import { shelf, toyDialog } from "./shelf.ts";

/** What a host adds, from top to bottom. */
interface Gaps {
  /** Everyone who is signed in. With several, no one child's shelf or puzzle is on show. */
  company: Profile[];
  /** The level of the box that has been tapped. */
  toy?: number | null;
  showToy(level: number | null): void;
  besideTitle: Child;
  overDoors: Child;
  underDoors?: Child;
  foot: Child;
}

export function homePage(view: HomeView, tracks: Track[], base: string, gaps: Gaps) {
  const title = h("h1.sb-title", phrase("Shut the Box"));
  const { company, showToy } = gaps;
  const alone = company.length < 2;
  const age = company.every((each) => each.age === company[0].age) ? view.age : null;
  const older = age !== null && view.older;
  const boxes = view.shelf && alone && shelf(view.shelf, showToy);
  const toy = view.toys.find(({ level }) => level === gaps.toy);
  const lessons = (suiting: boolean) =>
    tracks.flatMap(({ heading, lessons }) => {
      const these = lessons.filter(({ ages }) => (age === null || ages.includes(age)) === suiting);
      return these.length ? track({ heading, lessons: these }, base) : [];
    });
  const rest = [...lessons(false), older && boxes].filter(Boolean);
  return [
    h("div.sb-bar.sb-flex.sb-masthead", title, gaps.besideTitle),
    gaps.overDoors,
    older && lessons(true),
    doors(view, base, view.puzzle_shut && alone),
    gaps.underDoors,
    !older && [boxes, lessons(true)],
    rest.length > 0 && more(rest, company[0]?.id),
    h("p.sb-foot", gaps.foot),
    toy && toyDialog(toy, base, () => showToy(null)),
  ];
}

/** It is keyed by the child, so that the next finds it shut. */
function more(rest: Child, key?: string) {
  const opener = h("summary.sb-button", icon("dots"), phrase("For other ages"));
  return h("details.sb-other-ages", { key }, opener, rest);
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

function track({ heading, lessons }: Track, base: string) {
  const card = ({ address, sign, title, which, blurb }: LessonLink) =>
    h(
      "a.sb-card.sb-flex",
      { href: base + address },
      h(
        "span.sb-number.sb-small-tile.sb-centred",
        { "aria-hidden": "true", dir: "ltr" },
        sign || icon("book"),
      ),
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
