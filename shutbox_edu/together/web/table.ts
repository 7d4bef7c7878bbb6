// A game at a table: watching the others, and going on without one who is missing.

import { animal } from "#engine/company.ts";
import { button, type Child, dialog, h, icon, linkButton, quietButton } from "#engine/dom.ts";
import type { Press } from "#engine/link.ts";
import { phrase } from "#engine/phrases.ts";
import { bar } from "#engine/screen.ts";
import type { Awaited } from "#views/together/table";
import * as play from "../../activities/board/web/play.ts";
import type { Table } from "./app.ts";

const GRACE = 6; // Seconds, so that a page which is only loading again is not taken for gone.

export function viewed(app: Table, press: Press | null) {
  const { view, ui, set, later } = app;
  const resuming = ui.moves !== view.moves && view.mine;
  play.viewed(app, press, () => Boolean(ui.leaving));
  if (resuming) ui.picked = view.picked;
  if (!view.awaited) ui.deciding = null;
  else if (ui.deciding === null || ui.deciding === undefined)
    later(view.awaited.away ? GRACE : 0, () => set({ deciding: true }));
}

/** The others see each tile as it is tapped. A tap made meanwhile goes with the next drawing. */
function showPicks({ view, ui, send }: Table) {
  const picked = [...ui.picked].sort((one, other) => one - other);
  const live = view.watched && view.choosable.length > 0 && !view.page.paused && !view.page.refusal;
  if (live && String(picked) !== String(view.picked))
    send("pick", { tiles: picked }, { unasked: true });
}

export function draw(app: Table) {
  const { view, ui, send, set } = app;
  showPicks(app);
  const leave = () => (view.loses ? set({ leaving: true }) : send("leave", { table: view.id }));
  const share = `${view.page.home}together/partner`;
  const game = play.title(view);
  const deciding = ui.deciding && view.awaited;
  return [
    bar(
      app,
      view.number ? phrase("Table {number}: {game}", { number: view.number, game }) : game,
      play.tools(app),
      view.mayLeave
        ? quietButton(phrase("New game"), "leave", leave)
        : view.mayShare &&
            linkButton(phrase("Add a partner"), "partner", share, { kind: "sb-quiet sb-bare" }),
    ),
    view.unseated.length > 0 &&
      button(phrase("New game with {name}", { name: view.unseated[0] }), "people", leave, {
        kind: "sb-go sb-let-in",
      }),
    play.surface(app, { onFelt: deciding && missing(app, deciding), buttons: instead(app) }),
    ui.leaving && askFirst(app),
  ];
}

/** In place of Roll and Shut, while the box is someone else's. */
function instead({ view, ui, send, set }: Table): Child {
  if (view.covered.length > 0)
    return button(phrase("I'm back!"), "hand", () => send("back", {}, { queued: true }), {
      kind: "sb-go sb-back-again",
      "data-next": true,
    });
  if (view.mine || ["over", "handover", "roll-off"].includes(view.phase)) return null;
  if (view.awaited && ui.deciding === false)
    return button(
      phrase("Go on without {name}", { name: view.awaited.name }),
      "skip",
      () => set({ deciding: true }),
      { kind: "sb-watching" },
    );
  const { name, picture } = view.players.find(({ active }) => active) ?? view.players[0];
  const [sign, words] = ui.deciding
    ? ["clock", phrase("Waiting for {name}", { name })]
    : ["eye", phrase("Watch {name}", { name })];
  return h("p.sb-watching.sb-centred", icon(sign), animal(picture), h("bdi.sb-clipped", words));
}

function missing({ view, send, set }: Table, { id, name, picture, away }: Awaited) {
  const cover = (how: string) => () => send("cover", { how });
  const words = away
    ? phrase("{name} is not here.", { name })
    : phrase("{name} has stopped.", { name });
  const here = `${view.page.home}together/partner?pupil=${id}`;
  return h(
    "div.sb-missing.sb-pile",
    h("p.sb-headline", { role: "status" }, animal(picture), " ", words),
    h(
      "div",
      button(phrase("Wait"), "clock", () => set({ deciding: false })),
      view.game === "match" && button(phrase("Skip"), "skip", cover("skip")),
      button(phrase("Computer"), "robot", cover("computer")),
      away && linkButton(phrase("Play here"), "partner", here),
    ),
  );
}

function askFirst({ view, send, set }: Table) {
  const close = () => set({ leaving: false });
  const foot = h(
    "div.sb-dialog-foot.sb-flex.sb-leaving",
    button(
      phrase("Yes, leave this game"),
      "leave",
      () => send("leave", { table: view.id }, { queued: true }),
      {
        kind: "sb-danger",
      },
    ),
    button(phrase("Back to the game"), "play", close, { kind: "sb-go", autofocus: true }),
  );
  return dialog(
    phrase("Start a new game?"),
    close,
    h("div.sb-dialog-body", h("p", view.loses)),
    foot,
  );
}
