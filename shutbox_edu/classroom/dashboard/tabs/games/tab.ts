// Starting games for the class, and watching every table.

import { button, h } from "#engine/dom.ts";
import { type Choice, choices, field, select } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import type { Seated } from "#views/activities/board/view";
import type { GamesView, TableCard } from "#views/classroom/dashboard/tabs/games/tab";
import type { TableForm } from "#views/together/table_rules";
import { type Draft, setter, tilesOf } from "../../../../activities/board/web/rules-form.ts";
import { houseRules, keepingScore } from "../../../../together/web/house-rules.ts";
import {
  ask,
  buttons,
  card,
  counted,
  form,
  names,
  note,
  type TabApp,
  tell,
} from "../../web/parts.ts";
import { howToOpen } from "../laptop/orders.ts";
import { classRoll, type RollingUi, rollButtons } from "./everyones-box.ts";
import { project, smallBox, standings } from "./wall.ts";
import "./tab.css";

interface Ui extends RollingUi {
  /** With the table's `size`, the `box` for Everyone's box, and which of the three is `chosen`. */
  draft: Draft<TableForm> & { size?: number; box: string; chosen: string };
  /** Each device's table, by its first pupil. 0 is none. */
  byHand: Record<string, number>;
  /** The choices are out, though games are under way. */
  changing: boolean;
}

type Games = TabApp<GamesView, Ui>;

const GAMES: Choice<string>[] = [
  ["duel", "Duel", "swap", "In twos"],
  ["match", "Match", "cup", "Tables of two to four"],
  ["everyone", "Everyone’s box", "screen", "You roll for the class"],
];

export function answered(app: Games, press: Press) {
  if (["seat", "everyones_box", "end_games"].includes(press.do) && !app.view.page.refusal)
    app.ui.tab.changing = false;
}

export const said = (_app: Games, press: Press) =>
  press.do === "show" &&
  press.detail !== "" &&
  "That table is on the projector. With one screen, press Projector.";

export function draw(app: Games) {
  const { group, body, joinUrl } = app.view;
  const running = body.seated || body.tables.length > 0;
  if (!group)
    return [
      note("At home, children begin their own games: press Play together."),
      running && tables(app),
    ];
  if (body.roll) {
    const end = button("End Everyone’s box", "close", () => tell(app, "end_everyones_box"));
    return [classRoll(body.roll), h("div.sb-row", rollButtons(app, body.roll), end)];
  }
  return [
    !joinUrl && howToOpen(app),
    (!body.seated || app.ui.tab.changing) && choosing(app),
    running && tables(app),
  ];
}

function draftOf({ ui, view }: Games) {
  const { form } = view.body;
  ui.tab.draft ??= { ...form, box: "9", chosen: form.game };
  return ui.tab.draft;
}

/** Tables of three would leave each pair to itself. */
function tableSize(app: Games) {
  const shared = app.view.body.devices.some(({ pupils }) => pupils.length > 1);
  return draftOf(app).size ?? (shared ? 4 : 3);
}

function choosing(app: Games) {
  const draft = draftOf(app);
  const set = setter(draft, () => app.set({}));
  const choose = (chosen: string) => {
    if (chosen !== "everyone") draft.game = chosen;
    set("chosen")(chosen);
  };
  const start = () => tell(app, "everyones_box", { box: draft.box });
  const sizes = [2, 3, 4].map((size) => [size, String(size)] as const);
  const here = app.view.body.devices.filter((each) => each.here);
  const pupils = counted(here.flatMap((each) => each.pupils).length, "pupil");
  const seat = (by: string) => () => unlessUnderWay(app, "Seat them", "seat", seating(app, by));
  const forTables = [
    draft.game === "match" &&
      h(
        "div.sb-fields",
        field("At each table", select(sizes, tableSize(app), set("size"))),
        keepingScore(draft, set),
      ),
    h("details", h("summary", "House rules"), h("div.sb-stack", houseRules(draft, set))),
    buttons(
      button("Seat at random", "dice", seat("random"), { kind: "sb-go" }),
      button("Seat by level", "chart", seat("level")),
      button("Seat by hand…", "hand", () => ask(app, byHand)),
    ),
    note(
      `On now: ${pupils}, on ${counted(here.length, "device")}. Latecomers are seated as they arrive.`,
    ),
  ];
  const forEveryone = [
    h(
      "div.sb-fields",
      field("Each child’s box", select(app.view.body.boxes, draft.box, set("box"))),
    ),
    buttons(button("Start Everyone’s box", "play", start, { kind: "sb-go" })),
  ];
  return h(
    "div.sb-choosing-game",
    card(
      "Play together",
      choices("Game", GAMES, draft.chosen, choose),
      draft.chosen === "everyone" ? forEveryone : forTables,
    ),
  );
}

function seating(app: Games, by: string) {
  const draft = draftOf(app);
  return { ...draft, tiles: tilesOf(draft), size: tableSize(app), by };
}

const underWay = ({ view }: Games) => view.body.tables.filter((each) => each.underWay).length;
const lossOf = (app: Games) =>
  `${counted(underWay(app), "unfinished game")} will end. Pupils’ sums are kept.`;

function unlessUnderWay(app: Games, label: string, name: string, fields: object = {}) {
  if (!underWay(app)) return tell(app, name, fields);
  const sent = () => ({ class: app.view.group?.id, ...fields });
  ask(app, () =>
    form(app, "Are you sure?", h("p", lossOf(app)), [label, "again", "sb-danger"], name, sent),
  );
}

function byHand(app: Games) {
  const { devices } = app.view.body;
  const draft = draftOf(app);
  const size = draft.game === "duel" ? 2 : tableSize(app);
  app.ui.tab.byHand ??= {};
  const chosen = app.ui.tab.byHand;
  let [table, filled] = [1, 0]; // They begin in the order of the list.
  for (const { pupils, here } of devices) {
    if (here && filled && filled + pupils.length > size) [table, filled] = [table + 1, 0];
    if (here) filled += pupils.length;
    chosen[pupils[0].id] ??= here ? table : 0;
  }
  const options = devices.map((_, n) => [n + 1, `Table ${n + 1}`] as const);
  const one = ({ pupils, here }: GamesView["devices"][number]) => {
    const set = setter(chosen, () => app.set({}))(pupils[0].id);
    const label = pupils.map(({ label }) => label).join(" and ") + (here ? "" : " (not on)");
    return field(
      label,
      select([[0, "Later"], ...options], chosen[pupils[0].id], set),
      pupils[0].id,
    );
  };
  const seated = devices.flatMap(({ pupils }) =>
    pupils.map(({ id }) => ({ id, table: chosen[pupils[0].id] })),
  );
  const sent = () => ({
    class: app.view.group?.id,
    ...seating(app, "hand"),
    pupils: seated.filter(({ table }) => table),
  });
  const body = [
    underWay(app) > 0 && h("p.sb-tip", lossOf(app)),
    h("div.sb-fields.sb-by-hand", devices.map(one)),
  ];
  return form(app, "Seat by hand", body, ["Seat them", "check", "sb-go"], "seat", sent);
}

function tables(app: Games) {
  const { body, group } = app.view;
  const change = () => {
    app.ui.tab.changing = !app.ui.tab.changing;
    app.set({});
  };
  const tools =
    group &&
    buttons(
      body.seated &&
        button("Another game…", "swap", change, {
          "aria-expanded": String(Boolean(app.ui.tab.changing)),
        }),
      button("End the games", "close", () => unlessUnderWay(app, "End the games", "end_games")),
    );
  const one = ({ shown, pupils, projected }: TableCard) => {
    const who = ({ computer }: Seated, seat: number) => {
      const pupil = pupils[seat];
      return pupil ? h("bdi", pupil.label) : computer ? "Computer" : "A friend";
    };
    const away = pupils.flatMap((each) => (each?.away ? each.label : []));
    const showing = {
      kind: "sb-quiet",
      "aria-label": `Project ${shown.title}`,
      "aria-pressed": String(projected),
    };
    return h(
      "li.sb-stack",
      { key: shown.id },
      h(
        "div.sb-row",
        h("h3", shown.title, h("small.sb-note", " ", shown.play.aim?.title ?? "Duel")),
        group && button("Project", "screen", project(app, projected ? "" : shown.id), showing),
      ),
      smallBox(shown.play),
      standings(shown.play, who),
      away.length > 0 && h("p.sb-problem", "Not here: ", names(away)),
    );
  };
  const waiting =
    !body.tables.length && note("Nobody is on yet. Pupils are seated as they arrive.");
  const unseated =
    body.unseated.length > 0 &&
    h(
      "p.sb-tip",
      "Sharing a tablet, but not in its game: ",
      names(body.unseated),
      ". Their tablets offer a new game.",
    );
  return card(
    "Tables",
    { tools },
    unseated,
    waiting || h("ul.sb-table-cards", body.tables.map(one)),
  );
}
