// The things that a lesson's step is made of. A selection stays here until a button sends it.

import { button, h, icon, picture } from "#engine/dom.js";
import { input } from "#engine/forms.js";
import { dice, die, pips, range, tile, toggled, tray } from "#engine/toy.js";

const SIGNS = { Yes: "check", No: "close" };

const act = ({ send }, action, fields) => send("step", { action, ...fields });

const pick =
  ({ ui, redraw }, item) =>
  () => {
    ui.picked = toggled(ui.picked, item);
    redraw();
  };

function figure(_app, { markup, table, caption, size }) {
  return h(
    "div.sb-figure",
    { class: size && `sb-${size}` },
    picture(markup),
    caption && h("p", null, caption),
    table && h("details", null, h("summary", null, "The numbers"), picture(table, "div")),
  );
}

function choices(app, { options, action, name, chosen, right, wrong = [], titled, faces, sent }) {
  const option = (label, choice) => {
    const slip = wrong.includes(label);
    const open = action && !slip;
    const sign = label === right ? "check" : slip ? "close" : null;
    return h(
      "button.sb-option",
      {
        type: "button",
        class: [slip && "sb-ruled-out", faces && "sb-die"].filter(Boolean).join(" "),
        "aria-label": faces && `Enter ${label}`,
        "aria-pressed": String(label === chosen || label === right),
        "aria-disabled": open ? null : "true",
        "aria-description": sign && (slip ? "wrong" : "right"),
        onclick: open ? () => act(app, action, { choice, ...sent }) : null,
      },
      faces ? pips(Number(label)) : [SIGNS[label] && icon(SIGNS[label]), h("span", null, label)],
      sign && h("span.sb-sign", null, icon(sign)),
    );
  };
  const longest = Math.max(...options.map((label) => label.length));
  const across = options.length > 6 ? Math.ceil(options.length / 2) : options.length;
  return h(
    "div.sb-options",
    {
      role: "group",
      "aria-label": name,
      tabindex: -1,
      "data-next": Boolean(action) && !app.view.done && !app.view.buttons.length,
      class: titled
        ? "sb-titled"
        : longest <= 2 && !options.includes("No")
          ? "sb-keys"
          : longest > 9 && "sb-sentences",
      style: `--across:${options.length === 7 ? 7 : Math.min(across, 6)}`,
    },
    titled && h("b", { "aria-hidden": "true" }, name),
    options.map(option),
  );
}

function entry(app, { chance, open, text, label = "Your answer" }) {
  const { ui, redraw } = app;
  const set = (typed) => {
    ui.typed = typed;
    redraw();
  };
  const submit = (event) => {
    event.preventDefault();
    if (open && ui.typed.trim()) act(app, "type", { text: ui.typed });
  };
  const props = { maxlength: 40, readonly: !open, autocapitalize: "off", "data-next": open };
  return h(
    "form.sb-typed",
    { onsubmit: submit },
    h(
      "label.sb-field",
      null,
      h("span", null, chance ? `${label} (a fraction, like 3/10)` : label),
      input(open ? ui.typed : text, set, props),
    ),
    open && button("Check", "check", null, { type: "submit", kind: "sb-go" }),
  );
}

function box(app, { size, open, picking, lit = [], faces, dice: count, target }) {
  const one = (number) =>
    tile(number, {
      open: open.includes(number),
      picked: app.ui.picked.includes(number),
      lit: lit.includes(number),
      dots: app.view.infants,
      onclick: picking && open.includes(number) ? pick(app, number) : null,
    });
  const goal = () =>
    h("p.sb-target", null, "Make", h("b", null, target), app.view.infants && counters(target));
  const felt = target ? goal() : h("div", { role: "status" }, dice(faces, app.view.round, count));
  return tray(range(size).map(one), felt);
}

function counters(count) {
  const ten = (n) =>
    h(
      "span.sb-dots",
      { "aria-hidden": "true" },
      range(Math.min(count - n * 10, 10)).map(() => h("i")),
    );
  return range(Math.ceil(count / 10), 0).map(ten);
}

function thrown(_app, { faces, count = 2, colours, key }) {
  const paints = colours ? ["red", "blue"] : [];
  const shown = faces.map((face, n) => die(face, { key, colour: paints[n] }));
  return h(
    "div.sb-felt.sb-mat",
    { role: "status" },
    faces.length ? h("div.sb-dice", null, shown) : dice([], key, count),
  );
}

// Each brick is as long as its number, so every way to make the total is the same length.
function wall(_app, { total, ways, gaps }) {
  const brick = (number) => h("span", { style: `flex:${number};--hue:${number * 47}` }, number);
  const course = (way) =>
    h("div", { key: way.join(), role: "img", "aria-label": way.join(" + ") }, way.map(brick));
  const gap = () => h("div.sb-gap", { role: "img", "aria-label": "A way to find" }, "?");
  return h(
    "div.sb-wall",
    { role: "group", "aria-label": `Ways to make ${total}`, style: `--total:${total}` },
    ways.map(course),
    range(gaps).map(gap),
    !ways.length && !gaps && gap(),
  );
}

function frames(app, { frames: held, action }) {
  const cell = (kind, place) => {
    if (kind !== "ring") return h("span.sb-cell", null, kind && h("i", { class: `sb-${kind}` }));
    const filled = app.ui.picked.includes(place);
    const props = { type: "button", "aria-label": "Ring", "aria-pressed": String(filled) };
    return h(
      "button.sb-cell",
      { ...props, onclick: pick(app, place) },
      h("i", { class: filled ? "sb-blue" : "sb-ring" }, filled && app.ui.picked.indexOf(place) + 1),
    );
  };
  const frame = (kinds, n) => {
    const count = kinds.filter((kind) => kind !== "ring").length;
    const cells = range(10, 0).map((place) => cell(kinds[place], place));
    if (held.length === 1)
      return h("div.sb-frame", { role: "group", "aria-label": `Ten frame with ${count}` }, cells);
    const fill = () => app.send("step", { action, frame: n }, { queued: true });
    const props = {
      type: "button",
      "aria-label": `Fill frame ${n + 1}, which has ${count}`,
      "aria-disabled": action ? null : "true",
      onclick: action ? fill : null,
      "data-repeat": true,
    };
    return h("button.sb-frame", props, cells);
  };
  return h("div.sb-frames", null, held.map(frame));
}

// Cells are numbered along the rows. `labels` has what is written in each.
function grid(app, { labels, shaded, picking, locked = [] }) {
  const cell = (red) => (blue) => {
    const place = red * 6 + blue - 7;
    const open = picking && !locked.includes(place);
    return h(
      "button.sb-square",
      {
        type: "button",
        "data-cell": place,
        "aria-label": `Red ${red}, blue ${blue}${labels[place] ? `: ${labels[place]}` : ""}`,
        "aria-pressed": String((picking ? app.ui.picked : shaded).includes(place)),
        "aria-disabled": open ? null : "true",
        onclick: open ? pick(app, place) : null,
      },
      labels[place],
    );
  };
  const onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 }[event.key];
    if (!step) return;
    event.preventDefault();
    app.root.querySelector(`[data-cell="${Number(event.target.dataset.cell) + step}"]`)?.focus();
  };
  return h(
    "div.sb-grid",
    { role: "group", "aria-label": "Every throw of two dice", onkeydown },
    h("span"),
    range(6).map((face) => die(face, { colour: "blue" })),
    range(6).map((red) => [die(red, { colour: "red" }), range(6).map(cell(red))]),
  );
}

function bars({ ui, redraw }, { rows, top, heights, off }) {
  const now = heights ?? ui.heights ?? rows.map(() => 0);
  const set = (n, height) => {
    if (heights) return;
    ui.heights = now.map((old, m) => (m === n ? Math.min(Math.max(height, 0), top) : old));
    redraw();
  };
  const line = ({ label, tally }, n) => {
    const onclick = ({ clientX, currentTarget }) => {
      const { left, width } = currentTarget.getBoundingClientRect();
      set(n, Math.round(((clientX - left) / width) * top));
    };
    const onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      set(n, now[n] + step);
    };
    const slider = { role: "slider", tabindex: 0, "aria-label": `Bar for ${label}` };
    const values = { "aria-valuemin": 0, "aria-valuemax": top, "aria-valuenow": now[n] };
    return h(
      "div.sb-lane",
      { class: off.includes(label) && "sb-off" },
      picture(tally),
      h("b", null, label),
      h(
        "div.sb-slider",
        { ...slider, ...values, onclick, onkeydown },
        h("i", { style: `width:${(now[n] / top) * 100}%` }),
      ),
    );
  };
  const scale = range(top / 2 + 1, 0).map((n) => h("span", null, n * 2));
  const head = [h("span", null, "Tally"), h("span", null, "Lane"), h("div.sb-scale", null, scale)];
  const half = Math.ceil(rows.length / 2);
  const part = (lines) => h("div", null, h("div.sb-lane.sb-head", null, head), lines);
  const lines = rows.map(line);
  return h(
    "div.sb-bars",
    { style: `--lines:${top / 2}` },
    part(lines.slice(0, half)),
    part(lines.slice(half)),
  );
}

function tree(_app, { roots }) {
  const branch = ({ label, chance, asked, end, children = [] }) =>
    h(
      "li",
      null,
      h(
        "p",
        null,
        chance && h("span.sb-chance", { class: asked === "branch" && "sb-asked" }, chance),
        h("span", null, label),
        end && h("b", { class: asked === "path" && "sb-asked" }, end),
      ),
      children.length > 0 && h("ul", null, children.map(branch)),
    );
  return h("ul.sb-tree", { "aria-label": "Decision tree" }, roots.map(branch));
}

const BLOCKS = {
  bars,
  choices,
  dice: thrown,
  entry,
  frames,
  grid,
  picture: figure,
  tray: box,
  tree,
  wall,
};

export function block(app, each) {
  return BLOCKS[each.type](app, each);
}
