// Tells the test's proxy of every script error, at once, so that none is lost with its page.

(() => {
  function tell(...words) {
    const request = new XMLHttpRequest();
    request.open("POST", "/python/api/fault", false); // Every page's policy allows this path.
    request.send(`${location.pathname}: ${words.join(" ")}`);
  }
  addEventListener("error", (event) => tell(event.message, event.error?.stack));
  addEventListener("unhandledrejection", ({ reason }) => tell(reason, reason?.stack));
  addEventListener("securitypolicyviolation", (event) => tell("Blocked", event.blockedURI));
  console.error = tell;
})();
