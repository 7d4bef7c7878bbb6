// Several children at one game or device: their colours, and whose turn it is.

import type { Surround } from "#views/engine/screen";
import { type Drawn, h } from "./dom.ts";
import { phrase } from "./phrases.ts";

const COLOURS = [
  "#b3372f",
  "#235f9e",
  "#856000",
  "#1f6b45",
  "#6d3f9e",
  "#a84b08",
  "#ad2f72",
  "#0c6a72",
];

/** Each seat's colour, as a style. */
export const seatColour = (seat: number) => `--seat: ${COLOURS[seat % COLOURS.length]}`;

export const animal = (picture: string) => h("span.sb-badge", { "aria-hidden": "true" }, picture);

/** Whoever has the turn on this device, with their place among the company. */
export function holder({ company }: Surround) {
  const seat = company.findIndex(({ turn }) => turn);
  return seat < 0 ? null : { ...company[seat], seat };
}

/** For the top bar. */
export function company(page: Surround) {
  const one = ({ name, picture, turn }: Surround["company"][number], seat: number) =>
    h(
      "span.sb-companion.sb-flex",
      { style: seatColour(seat), class: turn && "sb-has-turn" },
      animal(picture),
      h("bdi.sb-clipped", turn ? phrase("{name}'s turn", { name }) : name),
    );
  const props = { role: "status", class: holder(page) && "sb-in-turns" };
  return h("div.sb-company.sb-flex", props, page.company.map(one));
}

/** Gives a tray the colour and the animal of whoever has it, for a child who cannot read. */
export function heldBy(tray: Drawn, who: { seat: number; picture: string } | null) {
  if (!who) return tray;
  const style = `${tray.props.style ?? ""};${seatColour(who.seat)}`;
  const badge = h("span.sb-holding.sb-centred", { key: who.seat }, animal(who.picture));
  return h(tray.selector, { style, class: "sb-held" }, tray.children, who.picture && badge);
}
