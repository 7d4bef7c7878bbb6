// Soft sounds, made on the spot. Python says which cues a press has earned.

import type { Cue } from "#views/engine/sounds";
import { type Child, quietButton } from "./dom.ts";
import { phrase } from "./phrases.ts";
import type { App } from "./screen.ts";

type Note = [start: number, hertz: number, seconds: number, wave: OscillatorType];

export interface Sounds {
  /** Call it during a tap. */
  wake(): void;
  /** Call it when a press has been answered. */
  play(): void;
  button(): Child;
}

const VOLUME = 0.16;
const VOICE_STARTS = 600; // Milliseconds for which a browser may not admit that it is speaking.

// A short triangle wave knocks like wood.
const knock = (start: number, hertz: number): Note => [start, hertz, 0.06, "triangle"];
const chime = (start: number, hertz: number, seconds = 0.4): Note => [
  start,
  hertz,
  seconds,
  "sine",
];
const CUES: Record<Cue, Note[]> = {
  dice: [knock(0, 900), knock(0.07, 1250), knock(0.16, 760), knock(0.22, 1100), knock(0.35, 830)],
  tile: [knock(0, 420), knock(0.05, 250)],
  right: [chime(0, 659), chime(0.11, 880)],
  slip: [chime(0, 330, 0.2), chime(0.16, 330, 0.3)], // Level, like "hm-hm": a fall sounds cross.
  shut: [chime(0, 523), chime(0.13, 659), chime(0.26, 784), chime(0.39, 1047, 0.9)],
};

let audio: AudioContext | null = null;
let output: GainNode | null = null;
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

function play(cues: Cue[]) {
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
    for (const note of CUES[cue]) sound(output, at, note);
    at += Math.max(...CUES[cue].map(([start]) => start)) + 0.15;
  }
}

function sound(output: GainNode, from: number, [start, hertz, seconds, wave]: Note) {
  const at = from + start;
  const tone = output.context.createOscillator();
  const level = output.context.createGain();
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

export function sounds(app: App): Sounds {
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
      return (
        window.AudioContext && quietButton(phrase("Sounds"), on() ? "music" : "mute", toggle, props)
      );
    },
  };
}
