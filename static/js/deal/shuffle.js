// The recipe of docs/fair-deals.md: the browser's own copy of games/engines/shuffle.py.

import { bigEndian, concat, fromHex, hmac, sha256, toHex } from "./sha256.js";

const WORD = 2 ** 32;
const LOT_ATTEMPTS = 1000;
const utf8 = (text) => new TextEncoder().encode(text);

/** @param {string} seed In hex. */
export const commitment = (seed) => toHex(sha256(fromHex(seed)));

/**
 * The key of every shuffle in a match.
 * @param {string} seed In hex.
 * @param {string[]} cuts In joining order.
 */
export function cutKey(seed, cuts) {
  return hmac(fromHex(seed), concat(...cuts.map(utf8).flatMap((cut) => [bigEndian(cut.length), cut])));
}

/**
 * @template T
 * @param {Uint8Array} key
 * @param {string} label
 * @param {T[]} items
 * @returns {T[]}
 */
export function shuffled(key, label, items) {
  const result = [...items];
  const stream = words(key, label);
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(stream, last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/**
 * The seat of each player, in joining order; null if no lot keeps the parties together.
 * @param {Uint8Array} key
 * @param {number[]} parties
 * @returns {number[] | null}
 */
export function drawSeats(key, parties) {
  for (let attempt = 0; attempt < LOT_ATTEMPTS; attempt++) {
    const seats = shuffled(key, `seats:${attempt}`, [...parties.keys()]);
    const sides = new Set(parties.map((party, player) => `${party}:${seats[player] % 2}`));
    if (sides.size === new Set(parties).size) return seats;
  }
  return null;
}

function* words(key, label) {
  for (let block = 0; ; block++) {
    const digest = new DataView(hmac(key, utf8(`${label}:${block}`)).buffer);
    for (let offset = 0; offset < 32; offset += 4) yield digest.getUint32(offset);
  }
}

function below(stream, bound) {
  const limit = WORD - (WORD % bound);
  for (;;) {
    const word = stream.next().value;
    if (word < limit) return word % bound;
  }
}
