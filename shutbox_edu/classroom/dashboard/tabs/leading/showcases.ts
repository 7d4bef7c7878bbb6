// What pupils have made for each other: on the Lessons tab, and on the projector.

import { type Child, h, headRow, pressable, quietButton } from "#engine/dom.ts";
import { numerals, phrase } from "#engine/phrases.ts";
import type { Entry } from "#views/classroom/dashboard/tabs/leading/published_games";
import type { Showcase } from "#views/classroom/dashboard/tabs/leading/showcases";
import type { PlacedPlanner } from "#views/lessons/planners";
import type { Card } from "#views/lessons/steps/challenges";
import { gameFace } from "../../../../lessons/steps/web/games.ts";
import { reachOf, table } from "../../../../lessons/steps/web/league.ts";
import { boxWords, smallBox } from "../../../../lessons/web/pieces.ts";
import type { TabApp } from "../../web/parts.ts";
import { buttons, card, note, tell } from "../../web/parts.ts";
import "./showcases.css";

const ONE_TABLE = 19; // The most robots that are projected in one column.

export interface GalleryUi {
  boxOrder: string[];
}
type Showing = TabApp<unknown, GalleryUi>;

export function showcaseCard(
  app: Showing,
  lesson: string,
  { step, count, boxes, robots, planners, entries }: Showcase,
) {
  const { group } = app.view;
  const show = (label: string, iconName: string, part: string) =>
    quietButton(label, iconName, () => tell(app, "show", { lesson, step, part }));
  if (entries.length) {
    const about = note(`${count}. Classmates can read each reason, but see no names.`);
    const list = h(
      "ul.sb-all-games",
      entries.map((each) => entry(app, lesson, step, each)),
    );
    return card(
      "Our games",
      { key: step, tools: group && show("Show", "screen", "games") },
      about,
      list,
    );
  }
  if (robots.length) {
    const tools =
      group && buttons(show("Show", "screen", "robots"), show("Replay two", "dice", "replay"));
    const props = { tabindex: 0, role: "group", "aria-label": "The robots, ranked" };
    const ranked = h("div.sb-all-robots", props, table(robots, reachOf(robots)));
    return card("Our robots", { key: step, tools }, note(count), ranked);
  }
  if (planners.length) {
    const tools = group && show("Show", "screen", "robots");
    const props = { tabindex: 0, role: "group", "aria-label": "The second league" };
    const ranked = h("div.sb-all-robots", props, plannersTable(planners));
    return card("With the rolls shown ahead", { key: step, tools }, note(count), ranked);
  }
  if (!boxes.length) return null;
  const tools = group && show("Show", "screen", "boxes");
  return card("Our boxes", { key: step, tools }, note(count), gallery(app, lesson, step, boxes));
}

export function showcaseSlide(
  app: Showing,
  lesson: string,
  { step, boxes, robots, planners, games }: Showcase,
) {
  if (games.length) {
    const across = Math.ceil(Math.sqrt(games.length * 0.8));
    const style = `--across:${across};--down:${Math.ceil(games.length / across)}`;
    const cards = games.map((game) => h("li.sb-game-card", gameFace(game)));
    return h("div.sb-projected-games", { style }, h("ul", cards));
  }
  if (boxes.length) return gallery(app, lesson, step, boxes);
  if (planners.length) return inColumns(planners, plannersTable);
  return robots.length > 0 && inColumns(robots, (half) => table(half, reachOf(robots)));
}

function plannersTable(rows: PlacedPlanner[]) {
  const headings = [phrase("Rank"), phrase("Robot"), phrase("Boxes shut"), phrase("Points")];
  const line = ({ rank, tied, robot, entries, boxes, points }: PlacedPlanner) =>
    h(
      "tr",
      { key: robot },
      h("td", `${rank}${tied ? "=" : ""}`),
      h("th", { scope: "row" }, robot, entries > 1 && h("small", ` ×${entries}`)),
      h("td", h("b", String(boxes))),
      h("td", numerals(points)),
    );
  return h("table.sb-robots", headRow(headings), h("tbody", rows.map(line)));
}

function inColumns<Row>(robots: Row[], drawn: (rows: Row[]) => Child) {
  const rows = robots.length > ONE_TABLE ? Math.ceil(robots.length / 2) : robots.length;
  const halves = [robots.slice(0, rows), robots.slice(rows)].filter((half) => half.length);
  const tables = halves.map(drawn);
  const style = `--rows:${rows + 1}`;
  return h("div.sb-projected-robots", { style }, h("div", tables));
}

/** A reason reaches the projector only from here, where the teacher can read it first. */
function entry(app: Showing, lesson: string, step: number, { card, pupil, names, down }: Entry) {
  const show = () => tell(app, "show", { lesson, step, part: "games", detail: card.id });
  const toggle = () => tell(app, "take_game_down", { lesson, step, pupil, down: !down });
  const tools = buttons(
    quietButton("Show", "screen", show, { off: down }),
    down ? quietButton("Put back", "undo", toggle) : quietButton("Take down", "close", toggle),
  );
  const whose = h("p", h("b", h("bdi", names)), down && " · taken down");
  const face = h("div.sb-game-card", gameFace(card));
  return h("li.sb-column", { key: pupil }, whose, face, app.view.group && tools);
}

/** Pressing a box puts it on the projector, for the class to solve together. */
function gallery(app: Showing, lesson: string, step: number, boxes: Card[]) {
  const item = (box: Card) => {
    const show = () => tell(app, "show", { lesson, step, part: "boxes", detail: box.code });
    const props = pressable(app.view.group, show);
    const label = `Show this box. ${boxWords(box)}`;
    return h(
      "li",
      { key: box.code },
      h("button", { ...props, "aria-label": label }, smallBox(box)),
    );
  };
  // A box that arrives goes last, so that it does not come under the pointer.
  app.ui.tab.boxOrder = [
    ...new Set([...(app.ui.tab.boxOrder ?? []), ...boxes.map((box) => box.code)]),
  ];
  const inOrder = app.ui.tab.boxOrder.flatMap((code) => boxes.filter((box) => box.code === code));
  const across = Math.max(3, Math.ceil(Math.sqrt(boxes.length * 1.3)));
  const style = `--across:${across};--down:${Math.ceil(boxes.length / across)}`;
  return h("div.sb-all-boxes", { style }, h("ul", inOrder.map(item)));
}
