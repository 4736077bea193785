// Enough of damas to draw a move before the server confirms it. A man is a "pedra" and a king a "dama".
import { DIAGONALS, fileOf, pathOf, rankOf, ray } from "../../board/squares.js";

/** @typedef {import("../../board/contract.js").BoardRules} Rules */

/** A dama's routes multiply with each hop. A premove of a longer capture names its beginning. */
const MOST_HOPS = 4;

/** @type {Rules["read"]} */
export function read({ fen }) {
  const position = new Map();
  for (const side of fen.split(":").slice(1)) {
    for (const [, crown, square] of side.matchAll(/(K?)([a-h][1-8])/g)) {
      position.set(square, { seat: side[0] === "W" ? 0 : 1, kind: crown ? "dama" : "pedra" });
    }
  }
  return position;
}

/** @type {Rules["play"]} */
export function play(before, action) {
  const path = pathOf(action);
  const { seat, kind } = before.get(path[0]);
  const position = new Map(before);
  position.delete(path[0]);
  const captured = path.slice(1).flatMap((to, hop) => between(path[hop], to).filter((square) => position.has(square)));
  for (const square of captured) position.delete(square);
  const crowned = rankOf(path.at(-1)) === (seat === 0 ? 7 : 0);
  position.set(path.at(-1), { seat, kind: crowned ? "dama" : kind });
  return { position, routes: [path], captured };
}

/** @type {(from: string, to: string) => string[]} */
function between(from, to) {
  const step = [Math.sign(fileOf(to) - fileOf(from)), Math.sign(rankOf(to) - rankOf(from))];
  return ray(from, step, new Set([to])).slice(0, -1);
}

/**
 * The landing squares of every single jump, whether or not it starts the longest capture.
 * @type {(position: import("../../board/contract.js").Position, from: string) => string[]}
 */
export function jumps(position, from) {
  const { seat, kind } = position.get(from);
  const range = kind === "dama" ? 7 : 1;
  return DIAGONALS.flatMap((step) => {
    const victim = ray(from, step, position).slice(0, range).at(-1);
    if (position.get(victim)?.seat !== 1 - seat) return [];
    return ray(victim, step, position).slice(0, range).filter((square) => !position.has(square));
  });
}

/** @type {Rules["premoveTargets"]} */
export function premoveTargets(position, from) {
  const { seat, kind } = position.get(from);
  return DIAGONALS.flatMap((step) => {
    const ahead = step[1] === (seat === 0 ? 1 : -1);
    return kind === "dama" ? ray(from, step) : ray(from, step).slice(ahead ? 0 : 1, 2);
  });
}

/**
 * Every run of jumps that a piece can make, the unfinished ones too. It allows a little more than the rules do.
 * @type {(position: import("../../board/contract.js").Position, path: string[]) => string[][]}
 */
function runs(position, path) {
  const at = path[path.length - 1];
  const after = play(position, path.join("x")).position.set(at, position.get(path[0]));
  return jumps(after, at).flatMap((square) => [[...path, square], ...(path.length < MOST_HOPS ? runs(position, [...path, square]) : [])]);
}

/** Tries each move of the opponent's. @type {Rules["premoveRoutes"]} */
export function premoveRoutes(position, from) {
  const theirs = [...position.keys()].filter((square) => position.get(square).seat !== position.get(from).seat);
  const replies = theirs.flatMap((square) => {
    const steps = DIAGONALS.flatMap((step) => ray(square, step, position).slice(0, position.get(square).kind === "dama" ? 7 : 1));
    return [...steps.filter((to) => !position.has(to)).map((to) => [square, to]), ...runs(position, [square])];
  });
  const futures = replies.map((path) => play(position, path.join("x")).position);
  return futures.filter((future) => future.get(from) === position.get(from)).flatMap((future) => runs(future, [from]));
}

/** @type {Rules["forced"]} */
export const forced = (legal) => legal.filter((action) => action.includes("x")).map((action) => pathOf(action)[0]);

/** @type {Rules["partial"]} */
export const partial = (path) => path.join("x");

/** Takes a whole route, or its two ends when only one route joins them. @type {Rules["parseTyped"]} */
export function parseTyped(text, _position, legal) {
  const typed = pathOf(text.normalize("NFKC").toLowerCase().replace(/\s/g, "")).join();
  const whole = legal.find((action) => pathOf(action).join() === typed);
  const short = legal.filter((action) => [pathOf(action)[0], pathOf(action).at(-1)].join() === typed);
  return whole ?? (short.length === 1 ? short[0] : null);
}
