// Pieces are drawn where they end up, and then shown arriving. So a cut-short animation leaves nothing wrong.
import { element, prefersStillness } from "../lib/dom.js";
import { artOf } from "./squares.js";

const HOP_MS = 190;

/**
 * @param {import("./grid.js").Grid} grid Already showing `play.position`.
 * @param {import("./contract.js").Position} before
 * @param {{routes: string[][], captured: string[]}} play
 * @returns {Promise<unknown>} Settles when the pieces are still.
 */
export function animate(grid, before, { routes, captured }) {
  if (prefersStillness() || document.hidden) return Promise.resolve();
  const slides = routes.map((route) => slide(grid, route));
  const fades = captured.map((square, hop) => fade(grid, square, before.get(square), hop));
  return Promise.allSettled([...slides, ...fades].map((animation) => animation.finished));
}

/** @param {import("./grid.js").Grid} grid */
export function stopAnimating(grid) {
  for (const animation of grid.element.getAnimations({ subtree: true })) {
    if (animation.id === "move") animation.finish();
  }
}

/**
 * @param {import("./grid.js").Grid} grid
 * @param {string[]} route
 */
function slide(grid, route) {
  const [endColumn, endRow] = grid.place(route.at(-1));
  const frames = route.map((square) => {
    const [column, row] = grid.place(square);
    return { translate: `${(column - endColumn) * 100}% ${(row - endRow) * 100}%`, zIndex: 4, easing: "ease-in-out" };
  });
  return grid.piece(route.at(-1)).animate(frames, { id: "move", duration: HOP_MS * (route.length - 1) });
}

/**
 * @param {import("./grid.js").Grid} grid
 * @param {string} square
 * @param {import("./contract.js").Piece} piece
 * @param {number} hop
 */
function fade(grid, square, piece, hop) {
  const ghost = element("span", { class: "piece ghost", "data-piece": artOf(piece) });
  grid.cell(square).append(ghost);
  const timing = { id: "move", delay: HOP_MS * (hop + 0.6), duration: HOP_MS, fill: "both" };
  const animation = ghost.animate({ opacity: [1, 0], scale: [1, 0.6] }, timing);
  animation.onfinish = animation.oncancel = () => ghost.remove();
  return animation;
}
