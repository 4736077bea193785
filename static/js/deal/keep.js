// What this browser remembers of a card match, so that it need not take the server's word afterwards.

import { shelf } from "../lib/storage.js";

const PREFIX = "mesa.deal.";
const MATCHES_KEPT = 100;

/**
 * @typedef {object} Kept
 * @property {string} commitment The seed's hash, as this browser first saw it.
 * @property {boolean} [fixedSeats] Whether the seats were then said to be fixed, rather than drawn.
 * @property {string | null} cut The cut that it sent, if it joined the match.
 * @property {Record<string, {seat: number, cards: string[]}>} hands What its player held, by the log's length at the time.
 * @property {number} at When it was last written, in epoch milliseconds.
 */

/**
 * The cut to join with: random, and the same every time for one match.
 * @param {{id: string, shuffle?: {commitment: string} | null}} snapshot
 * @returns {string} Empty when there is no shuffle, or it is too late to cut.
 */
export function cutFor(snapshot) {
  if (!snapshot.shuffle) return "";
  const kept = keptFor(snapshot.id) ?? firstSight(snapshot);
  // A player who joined from another device has cut there. A second cut would not count, and would look dropped.
  const joined = snapshot.players?.some(({ seat, presence }) => seat === snapshot.you && ["joined", "away"].includes(presence));
  if (joined && !kept.cut) return "";
  kept.cut ??= randomHex(16);
  store(snapshot.id, kept);
  return kept.cut;
}

/**
 * Remembers the player's hand whenever it holds cards that have not been noted yet.
 * @param {import("../table/contract.js").Snapshot} snapshot
 */
export function keepHand(snapshot) {
  if (!snapshot.shuffle || snapshot.shuffle.seed || !snapshot.id) return;
  const hand = (snapshot.view?.hand ?? []).filter(Boolean);
  if (!hand.length) return;
  const kept = keptFor(snapshot.id) ?? firstSight(snapshot);
  const latest = Object.values(kept.hands).at(-1)?.cards ?? [];
  if (hand.every((card) => latest.includes(card))) return;
  kept.hands[snapshot.seq] ??= { seat: snapshot.you, cards: hand };
  store(snapshot.id, kept);
}

/**
 * @param {string} matchId
 * @returns {Kept | null}
 */
export function keptFor(matchId) {
  try {
    const kept = JSON.parse(shelf().getItem(PREFIX + matchId));
    return typeof kept?.commitment === "string" ? { cut: null, hands: {}, ...kept } : null;
  } catch {
    return null;
  }
}

function firstSight(snapshot) {
  forgetOldest();
  return { commitment: snapshot.shuffle.commitment, fixedSeats: snapshot.fixed_seats, cut: null, hands: {} };
}

function store(matchId, kept) {
  try {
    shelf().setItem(PREFIX + matchId, JSON.stringify({ ...kept, at: Date.now() }));
  } catch {
    // Storage is full or switched off. The match goes on, and the check says that nothing was kept.
  }
}

function forgetOldest() {
  try {
    Object.keys(shelf())
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({ key, at: keptFor(key.slice(PREFIX.length))?.at ?? 0 }))
      .sort((a, b) => b.at - a.at)
      .slice(MATCHES_KEPT - 1)
      .forEach(({ key }) => shelf().removeItem(key));
  } catch {
    // Storage is switched off, so there is nothing to forget.
  }
}

function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
