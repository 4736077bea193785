// @ts-check
// The graph of a review: White's chances after each move, with the marked moves as dots.
import { shape } from "./stage.js";

const WIDTH = 400;
const HEIGHT = 80;
const MARGIN = 5;

/**
 * @param {Element} svg
 * @param {import("./review.js").Report} report
 * @param {number} ply Where the board stands.
 */
export function drawGraph(svg, { moves, plies }, ply) {
  const x = (/** @type {number} */ at) => MARGIN + (at / Math.max(1, plies)) * (WIDTH - 2 * MARGIN);
  const y = (/** @type {number} */ white) => MARGIN + (1 - white) * (HEIGHT - 2 * MARGIN);
  const whites = moves.map(({ seat, chance }) => (seat ? 1 - chance : chance));
  const start = y(whites[0] ?? 0.5);
  const curve = whites.map((white, index) => `${x(index + 1)},${y(white)}`).join(" ");
  const edge = moves.length === plies ? WIDTH : x(moves.length);
  const end = `${edge},${y(whites[whites.length - 1] ?? 0.5)} ${edge},${HEIGHT}`;
  const dots = moves.flatMap(({ judgement }, index) =>
    judgement ? [shape("circle", { cx: x(index + 1), cy: y(whites[index]), r: 4.5, "data-judgement": judgement })] : [],
  );
  svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  svg.replaceChildren(
    shape("rect", { class: "for-black", width: edge, height: HEIGHT }),
    shape("polygon", { class: "for-white", points: `0,${HEIGHT} 0,${start} ${curve} ${end}` }),
    shape("path", { class: "level", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    shape("path", { class: "now", d: `M${x(ply)} 0V${HEIGHT}` }),
    ...dots,
  );
}

/**
 * The ply under a tap on the graph.
 * @param {Element} svg
 * @param {MouseEvent} event
 * @param {number} plies
 */
export function plyAt(svg, event, plies) {
  const box = svg.getBoundingClientRect();
  const along = (((event.clientX - box.left) / box.width) * WIDTH - MARGIN) / (WIDTH - 2 * MARGIN);
  return Math.min(plies, Math.max(0, Math.round(along * plies)));
}
