// Ends each demonstration that comes by itself, which would swallow a test's tap on the felt.
// It makes no event, since that would count as one of a double tap.

new MutationObserver(() => {
  for (const each of document.querySelectorAll(".sb-demonstration:not([data-asked])"))
    each.onclick();
}).observe(document, { childList: true, subtree: true });
