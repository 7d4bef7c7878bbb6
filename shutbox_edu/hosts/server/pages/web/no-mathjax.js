// Voila always loads a MathJax: from a CDN, or its own large copy. No page here has formulas.

const nothing = () => {};
window.MathJax = {
  Hub: { Config: nothing, Configured: nothing, Queue: nothing, Register: { StartupHook: nothing } },
};
