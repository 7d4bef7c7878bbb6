// Saving and opening files. Python makes a file only when it is asked for, and sends it with that answer.

import type { File as Handed } from "#views/engine/files";
import { dialog, h, icon, quietButton } from "./dom.ts";
import { phrase } from "./phrases.ts";
import type { App } from "./screen.ts";

const KEPT = 60_000; // Milliseconds. Safari asks first, and reads the file afterwards.

export function saveFile(
  { name, text }: Handed,
  type = `text/${name.endsWith(".csv") ? "csv" : "plain"};charset=utf-8`,
) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT);
}

/** A pooled chart's button, and its dialog. `fields` tell Python which chart. */
export function dataButton({ ui, set, send }: App, fields = {}) {
  const chart = JSON.stringify(fields);
  const close = () => set({ dataOf: null });
  const choice = (each: boolean, sign: string, label: string, about: string) => {
    const onclick = () => {
      send("data", { ...fields, each }, { queued: true });
      close();
    };
    const words = [h("b", label), h("small", about)];
    return h("button.sb-choice.sb-pile", { type: "button", onclick }, icon(sign), words);
  };
  const body = h(
    "div.sb-dialog-body",
    h("p", phrase("A CSV file, with no names in it.")),
    h(
      "div.sb-choices",
      choice(
        false,
        "chart",
        phrase("The counts"),
        phrase("A row for each bar. Best for a spreadsheet."),
      ),
      choice(
        true,
        "grid",
        phrase("Every result"),
        phrase("A row for each result. Best for CODAP or pandas."),
      ),
    ),
  );
  return [
    quietButton(phrase("Data"), "down", () => set({ dataOf: chart })),
    ui.dataOf === chart && dialog(phrase("Take the data away"), close, body),
  ];
}

/** A file's bytes in base 64, or null if it cannot be opened. */
export function inBase64(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onerror = () => resolve(null);
    reader.onload = () => {
      const address = String(reader.result);
      resolve(file.size ? address.slice(address.lastIndexOf(",") + 1) : "");
    };
    reader.readAsDataURL(file);
  });
}
