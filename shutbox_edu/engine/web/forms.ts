// Labelled form controls. Each takes its value and a function to call with a new one.

import { type Action, button, type Child, h, icon, type Props } from "./dom.ts";

/** An event from a form's control. */
export type Edit = Event & { target: HTMLInputElement };

export function field(label: string, control: Child, key = label) {
  return h("label.sb-field", { key }, h("span", label), control);
}

/** Values keep their type. */
export function select<Value>(
  options: (readonly [Value, label: string])[],
  value: Value,
  set: (value: Value) => void,
  props: Props = {},
) {
  const chosen = options.findIndex(([each]) => each === value);
  const onchange = (event: Edit) => set(options[Number(event.target.value)][0]);
  const items = options.map(([, label], index) => h("option", { value: index }, label));
  return h("select", { value: chosen, onchange, ...props }, items);
}

export function input(value: string, set: (value: string) => void, props: Props = {}) {
  const oninput = (event: Edit) => set(event.target.value);
  return h("input", { type: "text", autocomplete: "off", value, oninput, ...props });
}

export function tick(
  label: Child,
  checked: boolean,
  set: (checked: boolean) => void,
  key = String(label),
) {
  const box = h("input", {
    type: "checkbox",
    checked,
    onchange: (e: Edit) => set(e.target.checked),
  });
  return h("label.sb-tick.sb-flex", { key }, box, h("span", label));
}

export type Choice<Value> = readonly [
  Value,
  label: Child,
  iconName?: string | null,
  small?: string,
];

/** A row of big buttons, one of them chosen. */
export function choices<Value>(
  legend: string,
  options: Choice<Value>[],
  value: Value,
  set: (value: Value) => void,
) {
  const choice = ([each, label, iconName, small]: Choice<Value>) => {
    const onclick = () => set(each);
    const props = { type: "button", "aria-pressed": String(each === value), onclick };
    const words = [h("b", label), small && h("small", small)];
    return h("button.sb-choice.sb-pile", props, iconName && icon(iconName), words);
  };
  const group = { key: legend, role: "group", "aria-label": legend };
  return h("div.sb-choices", group, options.map(choice));
}

/** A form's props: it runs `action` instead of loading a page. */
export function submits(action: Action) {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    action();
  };
  return { onsubmit, novalidate: true };
}

/** A dialog's form: its body, over any problem and the button that runs `action`. */
export function dialogForm(
  body: Child,
  problem: Child,
  [label, iconName, kind]: [label: string, iconName: string, kind?: string],
  action: Action,
) {
  const submit = button(label, iconName, null, { kind, type: "submit" });
  const why = h("p.sb-problem", { role: "alert" }, problem);
  const foot = h("div.sb-dialog-foot.sb-flex", why, submit);
  return h("form", submits(action), h("div.sb-dialog-body", body), foot);
}
