// Describe a screen with h(), then patch() it into place. Elements that stay are kept, and with
// them focus, scroll positions and running animations. Strings only ever become text.

/** h("button.big", {onclick}, ...children). Props are optional; `key` tells list items apart. */
export function h(selector, ...children) {
  const hasProps = children[0]?.constructor === Object && !("selector" in children[0]);
  return { selector, props: hasProps ? children.shift() : {}, children };
}

export const range = (count, first = 1) => Array.from({ length: count }, (_, n) => first + n);

/** So many dots, for a style sheet to shape. */
export const dots = (count) => range(count).map(() => h("i"));

/** A picture drawn in Python, which has escaped any text in it. */
export function picture(markup, selector = "div.sb-picture") {
  return h(selector, { markup });
}

export function icon(name) {
  return h("span.sb-icon", { class: `sb-i-${name}`, "aria-hidden": "true" });
}

/** A button's props. One that is not `on` keeps its place and its focus, but does nothing. */
export function pressable(on, onclick) {
  return { type: "button", "aria-disabled": on ? null : "true", onclick: on ? onclick : null };
}

/** A button with a picture. */
export function button(label, iconName, onclick, { kind = "", off = false, ...props } = {}) {
  const own = { key: label, class: kind, ...pressable(!off, onclick), ...props };
  return h("button.sb-button", own, iconName && icon(iconName), h("span.sb-label", label));
}

/** A button with no border, for what matters less. */
export function quietButton(label, iconName, onclick, props) {
  return button(label, iconName, onclick, { kind: "sb-quiet", ...props });
}

/** A link that looks like a button. */
export function linkButton(label, iconName, href, { kind, ...props } = {}) {
  const parts = [icon(iconName), h("span.sb-label", label)];
  return h("a.sb-button", { key: label, class: kind, href, ...props }, parts);
}

/** A table's top row. */
export function headRow(headings) {
  const cells = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h("thead", h("tr", cells));
}

/** A table's row, which starts with its own heading. */
export function row([heading, ...rest], key) {
  const cells = rest.map((cell) => h("td", cell));
  return h("tr", { key }, h("th", { scope: "row" }, heading), cells);
}

/** A modal dialog. It is open for as long as it is drawn. */
export function dialog(title, close, ...children) {
  const closer = quietButton("Close", "close", close);
  const head = h("div.sb-dialog-head.sb-flex", h("h2", title), closer);
  return h("dialog.sb-dialog", { key: title, "aria-label": title, onclose: close }, head, children);
}

const LIVE = new Set(["value", "checked"]);

function setProps(element, props) {
  const old = element.sbProps ?? {};
  element.sbProps = props;
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (name === "key") continue;
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (LIVE.has(name)) {
      if (String(element[name]) !== String(value)) element[name] = value;
    } else if (value === old[name]) continue;
    else if (name === "markup") element.innerHTML = value ?? "";
    else if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}

export function patch(parent, children) {
  const counts = new Map();
  const wanted = new Map();
  for (const child of children.flat(Infinity)) {
    if (child == null || child === false || child === "") continue;
    const kind = child.selector ? `${child.selector}/${child.props.key ?? ""}` : "text";
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    wanted.set(`${kind}/${counts.get(kind)}`, child);
  }
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    if (wanted.has(node.sbKey)) kept.set(node.sbKey, node);
    else {
      node.onclose = null; // It would be called later, when another dialog may be open.
      if (node.open) node.close?.(); // Closing a dialog gives focus back to what opened it.
      node.remove();
    }
  }
  let place = 0;
  for (const [key, child] of wanted) {
    const [tag, ...classes] = child.selector?.split(".") ?? [];
    const node = kept.get(key) ?? (tag ? document.createElement(tag) : document.createTextNode(""));
    node.sbKey = key;
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place]);
    place += 1;
    if (!tag) {
      if (node.data !== String(child)) node.data = child;
      continue;
    }
    if (!("markup" in child.props)) patch(node, child.children);
    const names = [...classes, child.props.class].filter(Boolean).join(" ");
    setProps(node, { ...child.props, class: names || null });
    if (tag === "dialog" && !kept.has(key) && node.isConnected) node.showModal();
  }
}
