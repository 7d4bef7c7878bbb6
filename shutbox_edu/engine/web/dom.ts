// Describe a screen with h(), then patch() it into place. Elements that stay are kept, and with
// them focus, scroll positions and running animations. Strings only ever become text.

import { phrase, sumInOrder } from "./phrases.ts";

export type Props = Record<string, unknown>;
export type Child = Drawn | string | number | boolean | null | undefined | Child[];
export type Action = () => void;

export interface Drawn {
  selector: string;
  props: Props;
  children: Child[];
}

export interface ButtonProps extends Props {
  kind?: string | false;
  off?: boolean;
}

/** h("button.big", {onclick}, ...children). Props are optional; `key` tells list items apart. */
export function h(selector: string, first?: Props | Child, ...rest: Child[]): Drawn {
  const hasProps = first?.constructor === Object && !("selector" in (first as object));
  if (hasProps) return { selector, props: first as Props, children: rest };
  return { selector, props: {}, children: [first as Child, ...rest] };
}

export const range = (count: number, first = 1) =>
  Array.from({ length: count }, (_, n) => first + n);

/** So many dots, for a style sheet to shape. */
export const dots = (count: number) => range(count).map(() => h("i"));

/** A picture drawn in Python, which has escaped any text in it. */
export function picture(markup: string, selector = "div.sb-picture") {
  return h(selector, { markup });
}

export function icon(name: string) {
  return h("span.sb-icon", { class: `sb-i-${name}`, "aria-hidden": "true" });
}

/** A button's props. One that is not `on` keeps its place and its focus, but does nothing. */
export function pressable(on: unknown, onclick?: Action | null) {
  return { type: "button", "aria-disabled": on ? null : "true", onclick: on ? onclick : null };
}

/** A button with a picture. */
export function button(
  label: string,
  iconName: string | null,
  onclick?: Action | null,
  { kind = "", off = false, ...props }: ButtonProps = {},
) {
  const own = { key: label, class: kind, ...pressable(!off, onclick), ...props };
  return h("button.sb-button", own, iconName && icon(iconName), h("span.sb-label", label));
}

/** A button with no border, for what matters less. */
export function quietButton(
  label: string,
  iconName: string | null,
  onclick: Action | null,
  props?: ButtonProps,
) {
  return button(label, iconName, onclick, { kind: "sb-quiet", ...props });
}

/** A link that looks like a button. */
export function linkButton(
  label: string,
  iconName: string,
  href: string,
  { kind, ...props }: ButtonProps = {},
) {
  const parts = [icon(iconName), h("span.sb-label", label)];
  return h("a.sb-button", { key: label, class: kind, href, ...props }, parts);
}

/** A table's top row. */
export function headRow(headings: Child[]) {
  const cells = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h("thead", h("tr", cells));
}

/** A table's row, which starts with its own heading. */
export function row([heading, ...rest]: Child[], key?: string | number) {
  const cells = rest.map((cell) => h("td", cell));
  return h("tr", { key }, h("th", { scope: "row" }, heading), cells);
}

/** A modal dialog. It is open for as long as it is drawn. */
export function dialog(title: string, close: Action, ...children: Child[]) {
  const closer = quietButton(phrase("Close"), "close", close);
  const head = h("div.sb-dialog-head.sb-flex", h("h2", title), closer);
  return h("dialog.sb-dialog", { key: title, "aria-label": title, onclose: close }, head, children);
}

const LIVE = new Set(["value", "checked"]);

/** An element or a text node that patch() has made. */
type Patched = HTMLElement & { sbKey: string; sbProps?: Props } & Props;

function setProps(element: Patched, props: Props) {
  const old = element.sbProps ?? {};
  element.sbProps = props;
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (name === "key") continue;
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (LIVE.has(name)) {
      if (String(element[name]) !== String(value)) element[name] = value;
    } else if (value === old[name]) continue;
    else if (name === "markup") element.innerHTML = String(value ?? "");
    else if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** What is to be shown, by a key that stays the same from one drawing to the next. */
function keyed(children: Child[]) {
  const counts = new Map<string, number>();
  const wanted = new Map<string, Drawn | string>();
  for (const child of (children as unknown[]).flat(Infinity)) {
    if (child == null || child === false || child === "") continue;
    const shown = typeof child === "object" ? (child as Drawn) : sumInOrder(String(child));
    const kind = typeof shown === "string" ? "text" : `${shown.selector}/${shown.props.key ?? ""}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    wanted.set(`${kind}/${counts.get(kind)}`, shown);
  }
  return wanted;
}

export function patch(parent: Element, children: Child[]) {
  const wanted = keyed(children);
  const kept = new Map<string, Node>();
  for (const node of [...parent.childNodes] as Patched[]) {
    if (wanted.has(node.sbKey)) kept.set(node.sbKey, node);
    else {
      node.onclose = null; // It would be called later, when another dialog may be open.
      if (node.open) (node as Partial<HTMLDialogElement>).close?.(); // It gives the focus back.
      node.remove();
    }
  }
  let place = 0;
  for (const [key, child] of wanted) {
    const [tag, ...classes] = typeof child === "string" ? [] : child.selector.split(".");
    const made = () => (tag ? document.createElement(tag) : document.createTextNode(""));
    const node = (kept.get(key) ?? made()) as Patched;
    node.sbKey = key;
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place]);
    place += 1;
    if (typeof child === "string") {
      if (node.data !== child) node.data = child;
      continue;
    }
    if (!("markup" in child.props)) patch(node, child.children);
    const names = [...classes, child.props.class].filter(Boolean).join(" ");
    setProps(node, { ...child.props, class: names || null });
    if (node instanceof HTMLDialogElement && !kept.has(key) && node.isConnected) node.showModal();
  }
}
