// Enough of chess to draw a move before the server confirms it, mark a check, and offer premoves.
import { DIAGONALS, STRAIGHTS, fileOf, pathOf, rankOf, ray, shifted, squareAt } from "../../board/squares.js";

/** @typedef {import("../../board/contract.js").Position} Position */
/** @typedef {import("../../board/contract.js").BoardRules} Rules */

export const KINDS = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };
const EVERY_WAY = [...DIAGONALS, ...STRAIGHTS];
const SLIDES = { queen: EVERY_WAY, rook: STRAIGHTS, bishop: DIAGONALS };
const LEAPS = DIAGONALS.flatMap(([files, ranks]) => [[files, 2 * ranks], [2 * files, ranks]]);

/** @type {(seat: number) => number} */
const forward = (seat) => (seat === 0 ? 1 : -1);

/** @type {Rules["read"]} */
export function read({ fen }) {
  const position = new Map();
  fen.split(" ")[0].split("/").forEach((/** @type {string} */ row, /** @type {number} */ index) => {
    [...row.replace(/\d/g, (run) => ".".repeat(Number(run)))].forEach((letter, file) => {
      const kind = KINDS[letter.toLowerCase()];
      if (kind) position.set(squareAt(file, 7 - index), { seat: letter < "a" ? 0 : 1, kind });
    });
  });
  return position;
}

/** @type {Rules["promotesTo"]} */
export const promotesTo = (action) => KINDS[action[4]] ?? "";

/** @type {(position: Position, from: string, to: string) => boolean} */
export const castles = (position, from, to) =>
  position.get(from).kind === "king" && Math.abs(fileOf(to) - fileOf(from)) === 2;

/** @type {Rules["play"]} */
export function play(before, action) {
  const [from, to] = pathOf(action);
  const piece = before.get(from);
  const victim = piece.kind === "pawn" && !before.has(to) && from[0] !== to[0] ? to[0] + from[1] : to;
  const captured = before.has(victim) ? [victim] : [];
  const routes = [[from, to]];
  if (castles(before, from, to)) routes.push((to[0] === "g" ? ["h", "f"] : ["a", "d"]).map((file) => file + from[1]));
  const position = new Map(before);
  position.delete(victim);
  for (const [start, end] of routes.filter(([square]) => before.has(square))) {
    position.delete(start);
    position.set(end, { seat: piece.seat, kind: promotesTo(action) || before.get(start).kind });
  }
  return { position, routes, captured };
}

/**
 * @param {Position} position
 * @param {string} from
 * @param {Position} [blockers]
 * @returns {string[]}
 */
function attacks(position, from, blockers) {
  const { seat, kind } = position.get(from);
  if (SLIDES[kind]) return SLIDES[kind].flatMap((/** @type {number[]} */ step) => ray(from, step, blockers));
  const steps = { king: EVERY_WAY, knight: LEAPS, pawn: [[-1, forward(seat)], [1, forward(seat)]] }[kind];
  return steps.map((step) => shifted(from, step)).filter(Boolean);
}

/** @type {(position: Position, from: string) => string[]} */
function pushes(position, from) {
  const { seat, kind } = position.get(from);
  const unmoved = rankOf(from) === (seat === 0 ? 1 : 6);
  return kind === "pawn" ? ray(from, [0, forward(seat)]).slice(0, unmoved ? 2 : 1) : [];
}

/**
 * Where a piece could go, if its king's safety did not count. Castling and en passant are left out.
 * @type {(position: Position, from: string) => string[]}
 */
export function reach(position, from) {
  const { seat, kind } = position.get(from);
  const ahead = pushes(position, from);
  const free = ahead.filter((square) => !position.has(square) && !position.has(ahead[0]));
  const open = (/** @type {string} */ square) => (position.has(square) ? position.get(square).seat !== seat : kind !== "pawn");
  return [...free, ...attacks(position, from, position).filter(open)];
}

/** @type {Rules["premoveTargets"]} */
export function premoveTargets(position, from) {
  const { seat, kind } = position.get(from);
  const atHome = kind === "king" && from === (seat === 0 ? "e1" : "e8");
  return [...attacks(position, from), ...pushes(position, from), ...(atHome ? [`c${from[1]}`, `g${from[1]}`] : [])];
}

/** @type {(position: Position, seat: number) => string | undefined} */
export function kingInCheck(position, seat) {
  const pieces = [...position];
  const [king] = pieces.find(([, piece]) => piece.seat === seat && piece.kind === "king") ?? [];
  const hit = pieces.some(([from, piece]) => piece.seat !== seat && attacks(position, from, position).includes(king));
  return hit ? king : undefined;
}

/** @type {Rules["checked"]} */
export const checked = (position) => kingInCheck(position, 0) ?? kingInCheck(position, 1);

/** Taking the king to its own rook castles. @type {Rules["meant"]} */
export function meant(position, from, to) {
  const [king, rook] = [position.get(from), position.get(to)];
  const castling = king.kind === "king" && from[0] === "e" && rook?.kind === "rook" && rook.seat === king.seat;
  return (castling && from[1] === to[1] && { a: `c${to[1]}`, h: `g${to[1]}` }[to[0]]) || to;
}
