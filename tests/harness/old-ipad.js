// Makes a browser behave like iPadOS 16.0, as far as a script can. Run it before the page's own.
// It cannot take away syntax or CSS: see docs/maintaining/platforms.md.

(() => {
  // What came to Safari on iOS after 16.0, by MDN's browser-compat-data 8.1.9.
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  const NEWER = [
    [AbortSignal, "any"],
    [Array, "fromAsync"],
    [ArrayBuffer.prototype, "detached maxByteLength resizable resize transfer"],
    [ArrayBuffer.prototype, "transferToFixedLength"],
    [Atomics, "pause waitAsync"],
    [Blob.prototype, "bytes"],
    [CanvasRenderingContext2D.prototype, "letterSpacing reset wordSpacing"],
    [CSS, "highlights number percent px registerProperty"],
    [DataView.prototype, "getFloat16 setFloat16"],
    [Document, "parseHTMLUnsafe"],
    [Document.prototype, "adoptedStyleSheets caretPositionFromPoint exitFullscreen"],
    [Document.prototype, "fullscreenElement fullscreenEnabled startViewTransition"],
    [Element.prototype, "ariaDescription ariaNotify checkVisibility computedStyleMap getHTML"],
    [Element.prototype, "moveBefore requestFullscreen setHTMLUnsafe"],
    [Error, "captureStackTrace isError"],
    [Headers.prototype, "getSetCookie"],
    [HTMLButtonElement.prototype, "command commandForElement popoverTargetElement"],
    [HTMLDialogElement.prototype, "closedBy requestClose"],
    [HTMLElement.prototype, "attachInternals attributeStyleMap hidePopover popover showPopover"],
    [HTMLElement.prototype, "togglePopover"],
    [Intl, "DurationFormat"],
    [iterators, "drop every filter find flatMap forEach map reduce some take toArray"],
    [JSON, "isRawJSON rawJSON"],
    [Map, "groupBy"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [Math, "f16round sumPrecise"],
    [Navigator.prototype, "userActivation wakeLock"],
    [Object, "groupBy"],
    [PerformanceResourceTiming.prototype, "decodedBodySize encodedBodySize transferSize"],
    [PointerEvent.prototype, "getCoalescedEvents getPredictedEvents"],
    [Promise, "try withResolvers"],
    [ReadableStream, "from"],
    [ReadableStream.prototype, "values"],
    [RegExp, "escape"],
    [Request.prototype, "bytes"],
    [Response, "json"],
    [Response.prototype, "bytes"],
    [Screen.prototype, "orientation"],
    [Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf"],
    [Set.prototype, "symmetricDifference union"],
    [ShadowRoot.prototype, "adoptedStyleSheets getHTML setHTMLUnsafe"],
    [String.prototype, "isWellFormed toWellFormed"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "setFromBase64 setFromHex toBase64 toHex"],
    [URL, "canParse parse"],
    [URLSearchParams.prototype, "size"],
    [WeakMap.prototype, "getOrInsert getOrInsertComputed"],
    [window, "AsyncDisposableStack CloseWatcher CompressionStream DecompressionStream"],
    [window, "DisposableStack Float16Array Highlight Iterator Notification OffscreenCanvas"],
    [window, "ReportingObserver Temporal URLPattern cookieStore navigation trustedTypes"],
    [window, "cancelIdleCallback requestIdleCallback scheduler"],
  ];
  for (const [owner, names] of NEWER) for (const name of names.split(" ")) delete owner[name];
  delete ReadableStream.prototype[Symbol.asyncIterator];

  // The first habit: a click does not count taps.
  const detail = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
  Object.defineProperty(UIEvent.prototype, "detail", {
    get() {
      return this.type === "click" ? 1 : detail.call(this);
    },
  });

  // The second: a page is silent until it has once spoken during a tap. What a child would
  // hear goes into `window.heard`, since a test machine has no voice of its own.
  let tap = null;
  let allowed = false;
  const note = (event) => {
    if (event.isTrusted) tap = event;
  };
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, note, true);
  window.heard = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text = "") {
      this.text = text;
    }
  };
  const voice = Object.assign(new EventTarget(), {
    getVoices: () => [{ name: "Daniel", lang: "en-GB", localService: true }],
    cancel() {},
    speak(utterance) {
      allowed ||= Boolean(tap?.eventPhase); // It is 0 once the event has been dealt with.
      if (!allowed) return;
      if (utterance.text.trim() && utterance.volume !== 0) window.heard.push(utterance.text);
      setTimeout(() => utterance.onstart?.({}));
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: voice, configurable: true });
})();
