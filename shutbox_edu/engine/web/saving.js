// Taking data away. Python makes a file only when it is asked for, and sends it with that answer.

import { dialog, h, icon, quietButton } from "./dom.js";

const KEPT = 60_000; // Milliseconds. Safari asks first, and reads the file afterwards.

export function saveFile({ name, text }) {
  const link = document.createElement("a");
  const type = `text/${name.endsWith(".csv") ? "csv" : "plain"};charset=utf-8`;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT);
}

/** A pooled chart's button, and its dialog. `fields` tell Python which chart. */
export function dataButton({ ui, set, send }, fields = {}) {
  const chart = JSON.stringify(fields);
  const close = () => set({ dataOf: null });
  const choice = (each, sign, label, about) => {
    const onclick = () => {
      send("data", { ...fields, each }, { queued: true });
      close();
    };
    const words = [h("b", label), h("small", about)];
    return h("button.sb-choice.sb-pile", { type: "button", onclick }, icon(sign), words);
  };
  const body = h(
    "div.sb-dialog-body",
    h("p", "A CSV file, with no names in it."),
    h(
      "div.sb-choices",
      choice(false, "chart", "The counts", "A row for each bar. Best for a spreadsheet."),
      choice(true, "grid", "Every result", "A row for each result. Best for CODAP or pandas."),
    ),
  );
  return [
    quietButton("Data", "down", () => set({ dataOf: chart })),
    ui.dataOf === chart && dialog("Take the data away", close, body),
  ];
}
