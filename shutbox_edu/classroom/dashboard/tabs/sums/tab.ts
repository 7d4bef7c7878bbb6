// Every level and its facts, for the class or one pupil; progress; and each pupil's settings.

import { h, headRow, type Props, quietButton, row } from "#engine/dom.ts";
import { field, select, tick } from "#engine/forms.ts";
import type { Press } from "#engine/link.ts";
import type { PupilHelp } from "#views/classroom/dashboard/pupil_help";
import type { FactDetail, PupilSlips } from "#views/classroom/dashboard/tabs/sums/heat_map";
import type { PupilTotals } from "#views/classroom/dashboard/tabs/sums/tab";
import { focusButton, focusNote, focusOf, setFocusButton } from "../../focus/form.ts";
import { focusList } from "../../focus/list.ts";
import { familiesCard } from "../../web/families.ts";
import {
  ask,
  buttons,
  card,
  chart,
  factNames,
  form,
  go,
  note,
  percent,
  pupilButton,
  type Submit,
  sheetLink,
  tell,
} from "../../web/parts.ts";
import { helpFor } from "../../web/pupil_help.ts";
import { heatMap, isTimed, levelStrip, type Sums } from "./heat_map.ts";
import "./tab.css";

export function draw(app: Sums) {
  const { one, fact, charts, level, pupils } = app.view.body;
  const weeks = charts ? chart(charts) : note("No sums have been answered yet.");
  const tools = setFocusButton(app, { pupils: one ? [one.id] : [], level: level.number });
  const focus = pupils.length > 0 && card("Focus", { tools }, focusList(app, one));
  const totals = pupils.find(({ id }) => id === one?.id);
  const aside = h(
    "div.sb-stack.sb-aside",
    fact && aboutFact(app, fact),
    one && totals ? aboutPupil(app, one, totals) : focus,
    familiesCard(app, one),
    card("Progress", weeks),
  );
  const under = totals && h("div.sb-stack", aboutRecall(app, totals), focus);
  const columns = h("div.sb-columns", { class: one && "sb-one-pupil" }, heatMap(app), aside, under);
  return [levelStrip(app), columns, !one && everyone(app)];
}

export function answered({ ui, view }: Sums, press: Press) {
  if (press.do === "focus" && ui.dialog && !view.page.refusal) ui.tab.picked = null;
}

export function said(app: Sums, press: Press) {
  if (press.do !== "level") return null;
  const focus = focusOf(app, String(press.pupil));
  if (!focus) return "The level is set.";
  return `The level is set. This pupil’s focus comes first until ${focus.last_day}.`;
}

function aboutFact(app: Sums, fact: FactDetail) {
  const { one, pupils } = app.view.body;
  const { name, sum, method, tried, secure, slipped, recalled, counting } = fact;
  const line = (pupil: PupilSlips) => {
    const flag = pupil.stuck && h("b.sb-problem", "Needs help");
    const who = h("div.sb-row", pupilButton(app, pupil), flag);
    return h("li", { key: pupil.id }, who, note(pupil.wrong.join("; ")));
  };
  const needing = one ? [one] : slipped.length ? slipped : counting;
  const start = { pupils: needing.map(({ id }) => id), facts: [fact] };
  const slow = counting.map((pupil) => pupilButton(app, pupil));
  return card(
    sum,
    {
      key: "fact",
      tools: buttons(focusButton(app, name, start), sheetLink(app, name, fact.sheet)),
    },
    !one && h("p", `${tried} of ${pupils.length} have met it. It is secure for ${secure}.`),
    h("p.sb-try", method),
    slipped.length > 0 && h("ul.sb-lines", slipped.map(line)),
    recalled > 0 && h("p", one ? "Recalls it." : `It is recalled by ${recalled}.`),
    slow.length > 0 &&
      (one
        ? h("p", "Right, but works it out.")
        : h("div.sb-buttons", h("p", "Right, but working it out:"), slow)),
    fact.short_cut && h("p.sb-try", fact.short_cut),
  );
}

function aboutPupil(app: Sums, one: PupilHelp, pupil: PupilTotals) {
  const totals = `${pupil.asked} asked, ${percent(pupil.right)} right first time. Facts secure: ${pupil.secure}.`;
  const back = () => go(app, { pupil: "" });
  return card(
    one.facts.length ? "Needs help" : "No help needed just now",
    { key: "pupil", tools: quietButton("Everyone", "back", back) },
    helpFor(app, one),
    h("p", pupil.asked ? totals : "No sums answered yet."),
    field("Set the level", levelPicker(app, pupil)),
  );
}

function aboutRecall(app: Sums, { id, line, recalled, worked_out }: PupilTotals) {
  const { by_heart: next, lines } = app.view.body;
  const options = [
    ...lines.map((seconds) => [seconds, `${seconds} seconds`] as const),
    [null, "Timing off"] as const,
  ];
  const set = (seconds: number | null) => tell(app, "line", { pupil: id, seconds });
  const counts = `Facts recalled: ${recalled}. Right, but worked out: ${worked_out}.`;
  const about = "the facts to learn by heart";
  return card(
    "Recall",
    field("A fact is recalled if it is answered within", select(options, line, set)),
    line !== null && h("p", recalled === null ? "Too few answers have been timed to say." : counts),
    next && [
      h("p", h("b", "Next, by heart: "), factNames(next.facts)),
      h("p.sb-try", next.next),
      buttons(
        focusButton(app, about, { pupils: [id], facts: next.facts }),
        sheetLink(app, about, next.sheet),
      ),
    ],
  );
}

function levelPicker(app: Sums, pupil: PupilTotals, props?: Props) {
  const options: [number | null, string][] = [[null, "Automatic"], ...app.view.body.focus.levels];
  const set = (level: number | null) => tell(app, "level", { pupil: pupil.id, level });
  return select(options, pupil.set_level, set, props);
}

function paces({ line, recalled, worked_out, counts }: PupilTotals) {
  if (line === null) return [note("Not timed"), note("Not timed")];
  return [
    recalled ?? "–",
    counts ? [h("b", worked_out), note("still counting")] : (worked_out ?? "–"),
  ];
}

/** It asks first if pupils' own settings would be lost. */
function setTiming(app: Sums, on: boolean) {
  const { body, place } = app.view;
  const fields = () => ({ class: place.class, on });
  if (new Set(body.pupils.map(({ line }) => line)).size === 1) return tell(app, "timing", fields());
  const words = h("p", "Some pupils have a timing setting of their own. It will not be kept.");
  const action: Submit = ["Turn it off", "check", "sb-go"];
  ask(app, () => form(app, "Turn timing off for everyone?", words, action, "timing", fields));
}

function everyone(app: Sums) {
  const { body } = app.view;
  const timed = isTimed(body);
  const cells = (pupil: PupilTotals) => [
    pupilButton(app, pupil),
    pupil.asked || "–",
    percent(pupil.right),
    pupil.secure ?? "–",
    pupil.stuck ? h("b.sb-problem", pupil.stuck) : pupil.asked ? "0" : "–",
    ...(timed ? paces(pupil) : []),
    [h("div.sb-level-now", pupil.level || "–"), focusNote(app, pupil.id)],
    levelPicker(app, pupil, { "aria-label": `Level for ${pupil.label}` }),
  ];
  const headings = [
    "Pupil",
    "Sums asked",
    "Right first time",
    "Facts secure",
    "Facts needing help",
    ...(timed ? ["Facts recalled", "Facts worked out"] : []),
    "Level now",
    "Set level",
  ];
  const rows = body.pupils.map((pupil) => row(cells(pupil), pupil.id));
  const table = h("table.sb-table", headRow(headings), h("tbody", rows));
  const timing =
    rows.length > 0 && tick("Time answers, unseen by pupils", timed, (on) => setTiming(app, on));
  return card("Pupil by pupil", { tools: timing }, h("div.sb-scroll", table));
}
