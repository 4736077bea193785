// @ts-check
// The faces that Truco players make at their partners. A drawing is 48 by 48, with the head above the shoulders.

import { dot, fill, INK, line, svg } from "../cards/svg.js";

const [SKIN, SHADE, SHIRT, LIPS] = ["#e9b07c", "#cf8a52", "#2f6db5", "#d2424a"];

/** @type {(d: string, width?: number) => SVGElement} */
const stroke = (d, width = 1.7) => line(d, INK, width);
/** @type {(x: number, r?: number) => SVGElement} */
const eye = (x, r = 1.9) => dot(x, 20, r, INK);
const eyes = () => [eye(18), eye(30)];
const brows = () => stroke("M14.5 15.5h6.5M27 15.5h6.5");
const lips = () => stroke("M20 29.5h8");
const restingShoulders = () => fill("M5 48C5 39 14 38 24 38s19 1 19 10Z", SHIRT);
/** @type {(x: number) => SVGElement} */
const jerk = (x) => stroke(`M${x} 24v-8m-2.5 3 2.5-3 2.5 3`, 1.5);

/** What each signal changes: `body` lies behind the head, and `face` on it. @type {Record<string, () => {body?: SVGElement[], face: SVGElement[]}>} */
const GESTURES = {
  zap: () => ({
    face: [eye(18, 2.3), stroke("M34 17.5 27 20.5l7 2", 2.3), stroke("M14 14q3.5-2 7 0M19 28.5q6 4 11-1.5")],
  }),
  copas: () => ({
    face: [
      ...[18, 30].flatMap((x) => [dot(x, 20, 3.7, "#fff"), eye(x)]),
      stroke("M13.5 14q4-5.5 8.5-1M26 13q4.5-4.5 8.5 1", 2.4),
      lips(),
    ],
  }),
  espadilha: () => ({
    face: [dot(35, 27.5, 8, SKIN), dot(36, 28, 4, "#ee8f78"), ...eyes(), brows(), stroke("M17 30h7M27 26.5q-2 3.5 0 7")],
  }),
  picafumo: () => ({ face: [...eyes(), brows(), fill("M20 28h8v5a4 4 0 0 1-8 0Z", LIPS), stroke("M17.5 28h13M24 28v4", 1.5)] }),
  three: () => ({
    body: [fill("M5 48C5 41 14 40 24 38 32 37 36 26 42 27s5 12 5 21Z", SHIRT), jerk(44)],
    face: [...eyes(), brows(), lips()],
  }),
  two: () => ({
    body: [fill("M1 48c0-9-1-20 5-21s10 10 18 11c8-1 12-12 18-11s5 12 5 21Z", SHIRT), jerk(4), jerk(44)],
    face: [...eyes(), brows(), lips()],
  }),
  nothing: () => ({ face: [stroke("M14 19.5q3.5 4 7.5 0M26.5 19.5q4 4 7.5 0", 2.2), stroke("M19.5 31q4.5-3 9 0")] }),
  yours: () => ({
    face: [eye(21), eye(33), brows(), line("M30 25.5q7 1 2 3.5 5 2.5-2 3.5", LIPS, 2.8), stroke("M40 29h6m-2.5-2.5L46 29l-2.5 2.5", 1.5)],
  }),
  mine: () => ({
    face: [...eyes(), brows(), stroke("M19 28q5 4.5 10 0"), line("M39 47 31 43", SKIN, 7), line("M30 40 19 39.5M30 43H17.5M30 46H20", SKIN, 2.6)],
  }),
};

export const SIGNALS = Object.keys(GESTURES);

/**
 * @param {string} signal
 * @returns {SVGElement}
 */
export function signalFace(signal) {
  const { body = [restingShoulders()], face } = GESTURES[signal]();
  const head = [dot(24, 21.5, 16, SHADE), dot(24, 21, 15.5, SKIN), fill("M9 17C9 0 39 0 39 17 35 5.5 13 5.5 9 17Z", INK)];
  return svg("svg", { class: "signal-face", viewBox: "0 0 48 48", "aria-hidden": "true" }, ...body, ...head, ...face);
}
