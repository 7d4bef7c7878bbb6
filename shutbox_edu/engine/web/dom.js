// Describe a screen with h(), then patch() it into place. Elements that stay are kept, and with
// them focus, scroll positions and running animations. Strings only ever become text.

/** h("button.big", {onclick, "aria-label": "Go"}, ...children). `key` tells list items apart. */
export function h(selector, props, ...children) {
  return { selector, props: props ?? {}, children };
}

/** A picture drawn in Python, which has escaped any text in it. */
export function picture(markup, selector = "div.sb-picture") {
  return h(selector, { markup });
}

export function icon(name) {
  return h("span.sb-icon", { class: `sb-i-${name}`, "aria-hidden": "true" });
}

/** A button with a picture. One that is `off` keeps its place and its focus, but does nothing. */
export function button(label, iconName, onclick, { kind = "", off = false, ...props } = {}) {
  return h(
    "button.sb-button",
    {
      type: "button",
      key: label,
      class: kind,
      "aria-disabled": off ? "true" : null,
      onclick: off ? null : onclick,
      ...props,
    },
    iconName && icon(iconName),
    h("span.sb-label", null, label),
  );
}

/** A modal dialog. It is open for as long as it is drawn. */
export function dialog(title, close, ...children) {
  return h(
    "dialog.sb-dialog",
    { key: title, "aria-label": title, onclose: close },
    h(
      "div.sb-dialog-head",
      null,
      h("h2", null, title),
      button("Close", "close", close, { kind: "sb-quiet" }),
    ),
    ...children,
  );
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
