// Labelled form controls. Each takes its value and a function to call with a new one.

import { button, h, icon } from "./dom.js";

export function field(label, control, key = label) {
  return h("label.sb-field", { key }, h("span", label), control);
}

/** `options` are [value, label] pairs. Values keep their type. */
export function select(options, value, set, props = {}) {
  const chosen = options.findIndex(([each]) => each === value);
  const onchange = (event) => set(options[event.target.value][0]);
  const items = options.map(([, label], index) => h("option", { value: index }, label));
  return h("select", { value: chosen, onchange, ...props }, items);
}

export function input(value, set, props = {}) {
  const oninput = (event) => set(event.target.value);
  return h("input", { type: "text", autocomplete: "off", value, oninput, ...props });
}

export function tick(label, checked, set, key = label) {
  const box = h("input", { type: "checkbox", checked, onchange: (e) => set(e.target.checked) });
  return h("label.sb-tick.sb-flex", { key }, box, h("span", label));
}

/** A row of big buttons, one of them chosen. `options` are [value, label, icon, small print]. */
export function choices(legend, options, value, set) {
  const choice = ([each, label, iconName, small]) => {
    const onclick = () => set(each);
    const props = { type: "button", "aria-pressed": String(each === value), onclick };
    const words = [h("b", label), small && h("small", small)];
    return h("button.sb-choice.sb-pile", props, iconName && icon(iconName), words);
  };
  const group = { key: legend, role: "group", "aria-label": legend };
  return h("div.sb-choices", group, options.map(choice));
}

/** A form's props: it runs `action` instead of loading a page. */
export function submits(action) {
  const onsubmit = (event) => {
    event.preventDefault();
    action();
  };
  return { onsubmit, novalidate: true };
}

/** A dialog's form: its body, over any problem and the button that runs `action`. */
export function dialogForm(body, problem, [label, iconName, kind], action) {
  const submit = button(label, iconName, null, { kind, type: "submit" });
  const why = h("p.sb-problem", { role: "alert" }, problem);
  const foot = h("div.sb-dialog-foot.sb-flex", why, submit);
  return h("form", submits(action), h("div.sb-dialog-body", body), foot);
}
