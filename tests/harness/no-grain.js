// The wood's grain and the felt's nap are only for looks, and cost a sixth of a test to paint.

(() => {
  const plain = new CSSStyleSheet();
  plain.replaceSync(".sb-tray { --grain: none !important; --nap: none !important }");
  document.adoptedStyleSheets = [plain];
})();
