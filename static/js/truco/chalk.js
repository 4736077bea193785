// @ts-check
// A score as it is chalked up in a bar: four strokes make a square, and the fifth crosses it.

import { at, line, svg } from "../cards/svg.js";

const TARGET = 12;
const STROKES = ["M3 22 2.4 2", "M1 3 22 2", "M21 1l.8 21", "M23 21 2 22", "M1 23 23 1"];

/**
 * @param {number} points
 * @returns {SVGElement}
 */
export function chalked(points) {
  const strokes = Array.from({ length: Math.min(points, TARGET) }, (_, point) =>
    at(2 + 31 * Math.floor(point / 5), 2, 1, line(STROKES[point % 5], "currentColor", 2.2)),
  );
  return svg("svg", { class: "truco-chalk", viewBox: "0 0 90 28", "aria-hidden": "true" }, ...strokes);
}
