import { gettext } from "../i18n.js";

const FILES = "abcdefgh";
export const DIAGONALS = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
export const STRAIGHTS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** @type {(square: string) => number} */
export const fileOf = (square) => FILES.indexOf(square[0]);
/** @type {(square: string) => number} */
export const rankOf = (square) => Number(square[1]) - 1;
/** @type {(file: number, rank: number) => string | undefined} */
export const squareAt = (file, rank) => (FILES[file] && rank >= 0 && rank < 8 ? FILES[file] + (rank + 1) : undefined);
/** @type {(square: string, step: number[]) => string | undefined} */
export const shifted = (square, [files, ranks]) => squareAt(fileOf(square) + files, rankOf(square) + ranks);
/** The squares that an action names, in order. @type {(action: string) => string[]} */
export const pathOf = (action) => action.match(/[a-h][1-8]/g) ?? [];
/** @type {(seat: number) => string} */
export const sideName = (seat) => (seat === 0 ? gettext("White") : gettext("Black"));
/** The name of a piece's picture. @type {(piece: import("./contract.js").Piece) => string} */
export const artOf = (piece) => `${piece.seat === 0 ? "white" : "black"}-${piece.kind}`;

/**
 * The squares from one outwards, up to the edge or up to and including the first that `stops` holds.
 * @param {string} from
 * @param {number[]} step
 * @param {{has: (square: string) => boolean}} [stops]
 * @returns {string[]}
 */
export function ray(from, step, stops) {
  const squares = [];
  for (let square = shifted(from, step); square; square = shifted(square, step)) {
    squares.push(square);
    if (stops?.has(square)) break;
  }
  return squares;
}
