// Handing in. Python has made the file; sharing it needs a tap of its own.

import { type Action, button, dialog, h } from "#engine/dom.ts";
import { saveFile } from "#engine/files.ts";
import { phrase } from "#engine/phrases.ts";
import { named } from "#engine/screen.ts";
import type { Home } from "./home.ts";

export function handingIn({ view, ui, set }: Home, close: Action) {
  if (!view.hand_in) return null;
  const { who, about, file } = view.hand_in;
  const others = view.profiles.filter(({ id, has_card }) => has_card && id !== who.id);
  const sharing = { files: [new File([file.text], file.name, { type: "text/plain" })] };
  const canShare = navigator.canShare?.(sharing);
  const save = () => {
    saveFile(file);
    set({
      handed: phrase("Now send {file} to the teacher. It is in your downloads.", {
        file: file.name,
      }),
    });
  };
  const share = () =>
    navigator.share(sharing).catch((fault) => fault.name === "AbortError" || save());
  const body = h(
    "div.sb-dialog-body.sb-handing-in",
    h("h3", named(who)),
    h("p", h("b", about)),
    h("p", phrase("Ask a grown-up to send this file, in the way that your teacher has asked.")),
    h("p.sb-note", phrase("The file has no name in it. Sending it twice does no harm.")),
    others.length > 0 &&
      h("p.sb-note", phrase("Each child with a card hands in a file of their own.")),
    h("p.sb-news", { role: "status" }, ui.handed),
  );
  const foot = h(
    "div.sb-dialog-foot.sb-flex",
    button(phrase("Save the file"), "down", save, { kind: canShare ? "" : "sb-go" }),
    canShare && button(phrase("Share"), "up", share, { kind: "sb-go" }),
  );
  return dialog(phrase("Hand in"), close, body, foot);
}
