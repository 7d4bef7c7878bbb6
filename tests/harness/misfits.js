// Draws views with the served page's own script, in place of its screen, and says what does not fit.

globalThis.loadScreen = async () => {
  const el = document.getElementById("sb-screen");
  const source = new Blob([document.getElementById("sb-script").text], { type: "text/javascript" });
  const { render } = (await import(URL.createObjectURL(source))).default;
  const all = (selector) => [...el.querySelectorAll(selector)].filter((each) => each.offsetWidth);
  const name = (each) => each.ariaLabel ?? (each.textContent.slice(0, 20) || each.className);
  const box = (each) => each.getBoundingClientRect();
  const within = (inner, { left, top, right, bottom }) =>
    Math.min(inner.left - left, inner.top - top, right - inner.right, bottom - inner.bottom) > -1;
  let close;

  async function show({ view, taps = [] }) {
    close?.();
    el.replaceChildren();
    close = render({ el, model: { get: () => view, on() {}, off() {}, send() {} } });
    for (const selector of taps) el.querySelector(selector).click();
    scrollTo(0, 0);
    await document.fonts.ready;
  }

  function inReach(button) {
    // A region of a Venn diagram is a crescent or a ring, and its name lies inside it.
    const { x, y, width, height } = box(button.matches(".sb-region") ? button.firstChild : button);
    const hit = (down) => button.contains(document.elementFromPoint(x + width / 2, y + down));
    return hit(3) && hit(height - 3);
  }

  function* spills() {
    const { scrollWidth } = document.documentElement;
    if (scrollWidth > innerWidth) yield `${scrollWidth - innerWidth} px too wide`;
    // The felt hides what spills over its edge, so the page's own size would not show it.
    for (const each of all(".sb-felt :is(p, .sb-die, .sb-sum, .sb-help, .sb-made):not(.sb-unseen)"))
      if (!each.closest(".sb-roll-off") && !within(box(each), box(each.closest(".sb-felt"))))
        yield `${name(each)} is cut off`;
  }

  /** A page that `scrolls` may run on downwards, if its row of buttons stays in sight. */
  function* faults(scrolls) {
    yield* spills();
    const { scrollHeight } = document.documentElement;
    if (scrollHeight > innerHeight && !scrolls) yield `${scrollHeight - innerHeight} px too tall`;
    const below = [];
    const modal = el.querySelector("dialog[open]");
    for (const each of all(modal ? "dialog button" : "a, button")) {
      if (Math.min(each.offsetWidth, each.offsetHeight) < 44) yield `${name(each)} is small`;
      if (inReach(each)) continue;
      if (scrolls && !each.closest(".sb-bar, .sb-actions, .sb-onward")) below.push(each);
      else yield `${name(each)} is out of reach`;
    }
    for (const each of below) {
      each.scrollIntoView({ block: "nearest" });
      if (!inReach(each)) yield `${name(each)} cannot be scrolled to`;
    }
    for (const corner of all(".sb-cornered").map(box))
      for (const each of all(".sb-felt :is(p, .sb-die, .sb-compare i):not(.sb-unseen)")) {
        const words = new Range();
        words.selectNodeContents(each);
        const shared = ({ left, top, right, bottom }) =>
          Math.min(
            right - corner.left,
            corner.right - left,
            corner.bottom - top,
            bottom - corner.top,
          );
        const parts = each.matches("p") ? [...words.getClientRects()] : [box(each)];
        if (parts.some((part) => shared(part) > 6)) yield "The hand's button covers something";
      }
    for (const each of el.querySelectorAll(".sb-who bdi, .sb-name bdi")) {
      const room = (each.textContent.length * each.clientWidth) / each.scrollWidth;
      // Four letters, and the dots that stand for the rest.
      if (each.scrollWidth > each.clientWidth && room < 5) yield `${name(each)} cannot be read`;
    }
    for (const each of el.querySelectorAll(".sb-help svg")) {
      const { width, height } = each.viewBox.baseVal;
      const drawn = Math.min(box(each).height, (box(each).width * height) / width);
      if (drawn < 36) yield "The ten frames are tiny";
    }
  }

  /** A lesson's step fills the screen, in words and labels that can be read. */
  function* stepFaults() {
    const [words] = all(".sb-step .sb-words");
    if (!words) return;
    const size = (each) => Number.parseFloat(getComputedStyle(each).fontSize);
    const scale = ({ a, b }) => Math.hypot(a, b);
    const roomy = Math.min(innerWidth, innerHeight) >= 768;
    if (size(words) < (roomy ? 24 : 15)) yield "The words are small";
    const drawn = all(".sb-stage :is(.sb-tray, .sb-games, .sb-picture, button, input)").map(box);
    const reach = (from, to) =>
      Math.max(0, Math.max(...drawn.map((b) => b[to])) - Math.min(...drawn.map((b) => b[from])));
    const share = (reach("left", "right") * reach("top", "bottom")) / innerWidth / innerHeight;
    if (share < (roomy ? 0.45 : 0.3)) yield `Only ${Math.round(share * 100)}% of the page is used`;
    for (const label of el.querySelectorAll(".sb-stage svg text"))
      if (box(label).width && size(label) * scale(label.getScreenCTM()) < (roomy ? 12 : 9))
        yield "A picture's labels are small";
    for (const each of all(".sb-ask, .sb-reply p"))
      if (!inReach(each)) yield "The teaching is out of sight";
  }

  /** Where the things to answer with are. */
  const places = () =>
    JSON.stringify(
      all(".sb-stage :is(button, input)").map((each) => [box(each).x, box(each).y].map(Math.round)),
    );

  /** Practice's keys or tiles, and its main button. */
  const keys = () => all(".sb-key, [data-tile], .sb-actions .sb-go").map(box);
  const middle = ({ x, y, width, height }) => new DOMRect(x + width / 2, y + height / 2);

  const visible = (each) => getComputedStyle(each).visibility === "visible";

  function inSight(selector) {
    const [shown] = [...el.querySelectorAll(selector)].filter(visible);
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return shown && box(shown).height > 0 && within(box(shown), screen);
  }

  /**
   * A view that is `still` must have its places where the view before it did. In one that is
   * `steady`, a finger that was aimed at a key when the question was asked must still land on it.
   * What a view `shows` must be wholly in sight.
   */
  async function misfits(views, scrolling) {
    const found = {};
    let before;
    let aims;
    for (const [title, each] of Object.entries(views)) {
      await show(each);
      const wrong = new Set(stepFaults());
      const now = places();
      if (each.still && now !== before) wrong.add("Things have moved under the finger");
      before = now;
      const scrolls = scrolling.includes(title);
      if (!each.steady) aims = keys().map(middle);
      else if (!scrolls && !keys().every((key, n) => within(aims[n], key)))
        wrong.add("Keys have moved under the finger");
      if (each.shows && !scrolls && !inSight(each.shows))
        wrong.add(`${each.shows} is not in sight`);
      for (const fault of faults(scrolls)) wrong.add(fault);
      if (wrong.size) found[title] = [...wrong].join("; ");
    }
    return found;
  }

  /** Words that have outgrown their button, their picture or the page, which may scroll down. */
  async function overflows(views) {
    const found = new Set();
    for (const view of views) {
      await show({ view });
      const wrong = [...spills()];
      for (const each of all(".sb-button, .sb-option, .sb-title, .sb-words"))
        if (each.scrollWidth > each.clientWidth + 1 && box(each).width && !each.matches(".sb-bare"))
          if (![...each.children].some((label) => getComputedStyle(label).position === "absolute"))
            wrong.push(`${each.textContent} spills out`);
      for (const label of el.querySelectorAll("svg text")) {
        const [{ left, right, width }, room] = [box(label), box(label.closest("svg"))];
        if (width && Math.min(left - room.left, room.right - right) < -2)
          wrong.push(`${label.textContent} leaves its picture`);
      }
      for (const fault of wrong) found.add(`${fault}, at ${view.words ?? view.say ?? view.spoken}`);
    }
    return [...found];
  }

  return { show, misfits, overflows };
};
