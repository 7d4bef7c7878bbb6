// Labelled form controls. Each takes its value and a function to call with a new one.

import { h, icon } from "./dom.js";

export function field(label, control, key = label) {
  return h("label.sb-field", { key }, h("span", label), control);
}

/** `options` are [value, label] pairs. Values keep their type. */
export function select(options, value, set, props = {}) {
  return h(
    "select",
    {
      value: options.findIndex(([each]) => each === value),
      onchange: (event) => set(options[event.target.value][0]),
      ...props,
    },
    options.map(([, label], index) => h("option", { value: index }, label)),
  );
}

export function input(value, set, props = {}) {
  const oninput = (event) => set(event.target.value);
  return h("input", { type: "text", autocomplete: "off", value, oninput, ...props });
}

export function tick(label, checked, set) {
  const box = h("input", { type: "checkbox", checked, onchange: (e) => set(e.target.checked) });
  return h("label.sb-tick", { key: label }, box, h("span", label));
}

/** A row of big buttons, one of them chosen. `options` are [value, label, icon, small print]. */
export function choices(legend, options, value, set) {
  const choice = ([each, label, iconName, small]) =>
    h(
      "button.sb-choice",
      { type: "button", "aria-pressed": String(each === value), onclick: () => set(each) },
      iconName && icon(iconName),
      h("b", label),
      small && h("small", small),
    );
  return h(
    "div.sb-choices",
    { key: legend, role: "group", "aria-label": legend },
    options.map(choice),
  );
}
