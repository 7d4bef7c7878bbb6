// Who to play with, and then what. A child who cannot read needs only the pictures.

import { animal, seatColour } from "#engine/company.ts";
import {
  type Action,
  button,
  type Child,
  dialog,
  h,
  icon,
  quietButton,
  range,
} from "#engine/dom.ts";
import { dialogForm } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import { phrase } from "#engine/phrases.ts";
import { bar } from "#engine/screen.ts";
import { tile } from "#engine/toy.ts";
import { setter } from "../../activities/board/web/rules-form.ts";
import type { Door, Other } from "./app.ts";
import { houseRules, keepingScore } from "./house-rules.ts";

const computer = (): Other => ({
  who: "computer",
  faces: [{ name: phrase("Computer"), picture: "🤖" }],
});
const friend = (name = phrase("A friend")): Other => ({
  who: "friend",
  faces: [{ name, picture: "🙂" }],
});

const waiting = ({ view }: Door): Other[] =>
  view.waiting.map((faces) => ({ who: faces[0].id, faces }));

function players({ view, ui }: Door) {
  const here = view.here.map(({ name, picture }) => ({
    name: name || phrase("Me"),
    picture: picture || "😀",
  }));
  return [...here, ...(ui.others ?? []).flatMap(({ faces }) => faces)];
}

const choosingWho = (app: Door) => app.ui.adding || players(app).length < 2;

export const question = (app: Door) =>
  choosingWho(app) ? phrase("Who will you play with?") : phrase("Which game?");

/** Those who are waiting keep their places, so that none moves under a finger. */
export function viewed(app: Door, press: Press | null) {
  const { ui, view } = app;
  const now = waiting(app);
  const latest = (other: Other) => now.find(({ who }) => who === other.who);
  const earlier = (ui.seen ?? []).map((other) => latest(other) ?? other);
  ui.seen = [...earlier, ...now.filter((other) => !earlier.includes(other))];
  ui.others = (ui.others ?? []).flatMap((other) =>
    ["computer", "friend"].includes(other.who) ? other : (latest(other) ?? []),
  );
  if (press?.do === "rules" && !view.page.refusal) ui.rules = null;
}

export function draw(app: Door) {
  const { view, ui, set, voice } = app;
  const rules = () => set({ rules: { ...view.form } });
  const felt = [
    seats(app),
    h("h2.sb-headline", { "aria-live": "polite" }, question(app)),
    choosingWho(app) ? whoElse(app) : games(app),
  ];
  return [
    bar(
      app,
      phrase("Play together"),
      voice?.button("sb-quiet sb-bare"),
      quietButton(phrase("House rules"), "settings", rules),
    ),
    h("div.sb-tray", h("div.sb-felt.sb-doorway", felt)),
    ui.rules && rulesDialog(app, ui.rules),
  ];
}

function seats(app: Door) {
  const { view, ui, set } = app;
  const everyone = players(app);
  const seat = ({ name, picture }: Other["faces"][number], place: number) =>
    h("li.sb-flex", { style: seatColour(place) }, animal(picture), h("bdi.sb-clipped", name));
  const back = () => set(ui.adding ? { adding: false } : { others: ui.others?.slice(0, -1) });
  const mayGoBack = ui.adding || everyone.length > view.here.length;
  const mayAdd = !choosingWho(app) && everyone.length < view.mostPlayers;
  const bare = { kind: "sb-bare" };
  return h(
    "div.sb-seated.sb-wrap",
    mayGoBack && button(phrase("Back"), "back", back, bare),
    h("ul.sb-wrap", { "aria-label": phrase("Players") }, everyone.map(seat)),
    mayAdd && button(phrase("Add player"), "partner", () => set({ adding: true }), bare),
  );
}

function whoElse(app: Door) {
  const { view, ui, set } = app;
  const { home, inClass } = view.page;
  const looks = ({ faces }: Other, sign?: Child) => [
    h(
      "span.sb-flex",
      faces.map(({ picture }) => animal(picture)),
    ),
    h("bdi", faces.map(({ name }) => name).join(", ")),
    sign,
  ];
  const option = (other: Other, off = false, sign?: Child) => {
    const choose = () => set({ others: [...(ui.others ?? []), other], adding: false });
    const props = { key: other.who, type: "button", "aria-disabled": off && "true" };
    return h(
      "button.sb-button.sb-other",
      { ...props, onclick: off ? null : choose },
      looks(other, sign),
    );
  };
  const signIn = (other: Other, query = "") =>
    h("a.sb-button.sb-other", { href: `${home}together/partner${query}` }, looks(other));
  const room = view.mostPlayers - players(app).length;
  const free = waiting(app).filter(({ who }) => !ui.others?.some((each) => each.who === who));
  const sign = h(
    "span.sb-mark.sb-corner",
    { role: "img", "aria-label": phrase("on another screen") },
    icon("screen"),
  );
  const elsewhere = (other: Other) =>
    option(other, other.faces.length > room || !free.some(({ who }) => who === other.who), sign);
  const family = view.family.map((face) =>
    signIn({ who: face.id, faces: [face] }, `?pupil=${face.id}`),
  );
  const others = [family, ui.seen?.map(elsewhere)];
  // A class comes and goes, so it has a place of its own, which fills from the top.
  return [
    h(
      "div.sb-others.sb-wrap",
      inClass ? signIn(friend(phrase("A friend here"))) : option(friend()),
      option(computer()),
      !inClass && others,
    ),
    inClass &&
      h("div.sb-others.sb-crowd", h("p", icon("screen"), " ", phrase("On other screens")), others),
  ];
}

function games(app: Door) {
  const others = app.ui.others?.map(({ who }) => ({ who }));
  const game = (name: string, label: string, picture: Child) => {
    const onclick: Action = () => app.send("start", { game: name, others });
    const drawn = h("span.sb-game-picture.sb-centred", { "aria-hidden": "true" }, picture);
    return h(
      "button.sb-button.sb-go.sb-game",
      { key: name, type: "button", onclick },
      drawn,
      label,
    );
  };
  const everyone = players(app);
  return h(
    "div.sb-others.sb-wrap",
    everyone.length === 2 && game("duel", phrase("Duel"), upAgainstDown()),
    game("match", phrase("Match"), race(everyone.map(({ picture }) => picture))),
  );
}

function upAgainstDown() {
  const tiles = range(3).map((number) => tile(number, { open: number !== 3 }));
  const arrow = (name: string, seat: number) => h("span", { style: seatColour(seat) }, icon(name));
  return [arrow("up", 0), h("span.sb-rack.sb-flex", tiles), arrow("down", 1)];
}

function race(pictures: string[]) {
  const lane = (picture: string, seat: number) =>
    h("span.sb-flex", { style: `${seatColour(seat)};--ahead:${seat % 2}` }, h("i"), picture);
  return [h("span.sb-lanes", pictures.slice(0, 2).map(lane)), icon("cup")];
}

function rulesDialog({ view, set, send }: Door, form: NonNullable<Door["ui"]["rules"]>) {
  const change = setter(form, () => set({}));
  const body = [
    h(
      "p.sb-note",
      phrase("For grown-ups. A duel takes only the size of its box from these rules."),
    ),
    keepingScore(form, change),
    houseRules(form, change),
  ];
  const save = () => send("rules", form, { queued: true });
  const filled = dialogForm(
    body,
    view.page.refusal,
    [phrase("Use these rules"), "check", "sb-go"],
    save,
  );
  return dialog(phrase("House rules"), () => set({ rules: null }), filled);
}
