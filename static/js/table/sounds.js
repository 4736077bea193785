// Quiet sounds made by the browser: nothing to download.
import { recall, remember } from "../lib/storage.js";

/** @type {(pitches: number[], gap: number) => [number, number, number][]} */
const tune = (pitches, gap) => pitches.map((pitch, index) => [pitch, index * gap, gap * 2.5]);

/** Each note is [hertz, start, length], in seconds. @type {Record<string, [number, number, number][]>} */
const NOTES = {
  move: [[220, 0, 0.07]],
  capture: [[300, 0, 0.05], [170, 0.05, 0.09]],
  check: [[220, 0, 0.07], [660, 0.06, 0.14]],
  card: [[520, 0, 0.04]],
  deal: tune([480, 520, 560, 600], 0.03),
  call: tune([784, 1047], 0.08),
  raise: tune([294, 440, 587], 0.07),
  turn: tune([587], 0.08),
  start: tune([392, 523], 0.1),
  low: [[880, 0, 0.08], [880, 0.16, 0.08]],
  refused: [[140, 0, 0.14]],
  win: tune([523, 659, 784, 1047], 0.11),
  lose: tune([392, 330, 262], 0.14),
  draw: tune([440, 440], 0.14),
};

/** @type {AudioContext | undefined} */
let audio;
let muted = recall("muted") === "yes";

export const isMuted = () => muted;

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  remember("muted", value ? "yes" : "no");
}

/** @param {import("./contract.js").Sound} name */
export function sound(name) {
  // Browsers allow no sound before the first tap or key.
  if (muted || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  for (const [hertz, start, length] of NOTES[name] ?? []) {
    const at = audio.currentTime + start;
    const voice = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.14, at + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}
