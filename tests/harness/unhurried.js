// A test clicks faster than any child, so its clicks would be taken for double taps. This dates
// each a second after the last, which spares the wait. Those of a dblclick() are left together.

(() => {
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const count = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
  let paused = 0;
  if (location.protocol.startsWith("http") && window === top) sessionStorage.removeItem("lastTap");
  addEventListener(
    "click",
    (event) => {
      if (count.call(event) < 2 || event.pointerType === "touch") paused += 1000;
      Object.defineProperty(event, "timeStamp", { value: stamp.call(event) + paused });
    },
    true,
  );
})();
