// Soft sounds, made on the spot. Python says which cues a press has earned.

import { quietButton } from "./dom.js";

const VOLUME = 0.16;
const VOICE_STARTS = 600; // Milliseconds for which a browser may not admit that it is speaking.

// A note is [start, hertz, seconds, wave]. A short triangle wave knocks like wood.
const knock = (start, hertz) => [start, hertz, 0.06, "triangle"];
const chime = (start, hertz, seconds = 0.4) => [start, hertz, seconds, "sine"];
const CUES = {
  dice: [knock(0, 900), knock(0.07, 1250), knock(0.16, 760), knock(0.22, 1100), knock(0.35, 830)],
  tile: [knock(0, 420), knock(0.05, 250)],
  right: [chime(0, 659), chime(0.11, 880)],
  slip: [chime(0, 330, 0.2), chime(0.16, 330, 0.3)], // Level, like "hm-hm": a fall sounds cross.
  shut: [chime(0, 523), chime(0.13, 659), chime(0.26, 784), chime(0.39, 1047, 0.9)],
};

let audio = null;
let output = null;
let hushedAt = -Infinity;

/** Cut off whatever is sounding. */
function stop() {
  output?.disconnect();
  output = null;
}

/** The voice is about to speak, and nothing may sound over it. */
export function hush() {
  hushedAt = performance.now();
  stop();
}

function play(cues) {
  const voice = window.speechSynthesis;
  const spoken = voice?.speaking || voice?.pending || performance.now() - hushedAt < VOICE_STARTS;
  // Notes given to a suspended context would all sound at once when it woke.
  if (!cues.length || spoken || audio?.state !== "running") return;
  if (!output) {
    output = audio.createGain();
    output.gain.value = VOLUME;
    output.connect(audio.destination);
  }
  let at = audio.currentTime;
  for (const cue of cues) {
    for (const [start, ...note] of CUES[cue]) sound(at + start, ...note);
    at += CUES[cue].at(-1)[0] + 0.15;
  }
}

function sound(at, hertz, seconds, wave) {
  const tone = audio.createOscillator();
  const level = audio.createGain();
  tone.type = wave;
  tone.frequency.value = hertz;
  level.gain.setValueAtTime(0, at);
  level.gain.linearRampToValueAtTime(1, at + 0.005);
  level.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  tone.connect(level).connect(output);
  tone.start(at);
  tone.stop(at + seconds);
}

/** A browser lets a page make sound only once this has been called during a tap or a key. */
function unlock() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** A screen's sounds. Call `wake` during a tap, and `play` when a press has been answered. */
export function sounds(app) {
  const on = () => app.view.page.sounds;

  function toggle() {
    if (on()) stop();
    else unlock();
    app.send("sounds", { on: !on() }, { queued: true });
  }

  return {
    wake: () => on() && unlock(),
    play: () => play(app.view.page.cues),
    button() {
      const props = { kind: "sb-quiet sb-sounds", "aria-pressed": String(on()) };
      return window.AudioContext && quietButton("Sounds", on() ? "music" : "mute", toggle, props);
    },
  };
}
