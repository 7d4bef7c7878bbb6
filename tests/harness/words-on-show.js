// Has a screen's real script draw these views, and gives every text that it shows or reads out.
// Each kind of button is pressed once as well, which opens what only the page knows of.

window.wordsOnShow = async (source, views, readOut) => {
  const script = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const [texts, pressed] = [new Set(), new Set()];
  const el = document.body.appendChild(document.createElement("div"));
  let [view, redraw] = [views[0], null];
  const model = {
    get: () => view,
    send() {},
    on(event, listener) {
      if (event === "change:view") redraw = listener;
    },
    off() {},
  };

  function read() {
    const nodes = document.createTreeWalker(el, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    while (nodes.nextNode()) {
      const node = nodes.currentNode;
      if (node instanceof Text) texts.add(node.parentNode.localName === "style" ? "" : node.data);
      else for (const name of readOut) texts.add(node.getAttribute(name) ?? "");
    }
  }

  function pressNewButtons(within) {
    const name = (button) => (button.ariaLabel ?? button.textContent).replace(/\d+/g, "");
    for (const button of within.querySelectorAll("button:not([aria-disabled])")) {
      if (pressed.has(name(button)) || button.closest(".sb-dialog-head")) continue;
      pressed.add(name(button));
      button.click();
      read();
      const dialog = el.querySelector("dialog");
      if (dialog) pressNewButtons(dialog);
      if (within === el) el.querySelector(".sb-dialog-head button")?.click();
    }
  }

  const close = script.default.render({ model, el });
  for (view of views) {
    redraw();
    read();
    pressNewButtons(el);
  }
  close();
  el.remove();
  return [...texts];
};
