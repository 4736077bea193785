// Whether a finished match was dealt as promised. It takes nothing on trust that this browser can work out itself.

import { DEALERS } from "./dealers.js";
import { commitment, cutKey, drawSeats } from "./shuffle.js";

/**
 * Each check is true, false, or null when there is nothing to check it against.
 * @typedef {object} Findings
 * @property {boolean} seed It has the hash that was promised.
 * @property {boolean} promiseKept That hash is this browser's own record, not the server's.
 * @property {boolean | null} cut This browser's cut went into the shuffles.
 * @property {boolean} cutLast Nobody cut after it. One who did, knowing the seed, could have tried cuts at leisure.
 * @property {boolean} botsClean No bot has a cut, which would be the server's own.
 * @property {boolean | null} lot The seats follow from the seed and the cuts.
 * @property {boolean | null} cards So does every card in the replay.
 * @property {boolean | null} hands The replay has the hands that this browser was shown.
 * @property {number} shuffles
 */

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {import("../table/contract.js").Snapshot} snapshot Of a match that has ended.
 * @param {{seq: number | null, view: Record<string, any>}[]} frames Its replay.
 * @param {import("./keep.js").Kept | null} kept
 * @returns {Findings}
 */
export function verifyDeal(snapshot, frames, kept) {
  const { seed, cuts, parties, seats, commitment: published } = snapshot.shuffle;
  const key = cutKey(seed, cuts);
  const seen = Object.entries(kept?.hands ?? {});
  const dealer = new DEALERS[snapshot.game](key, snapshot);
  // A cut that was made for a table which then had no seat for this player was never meant to count.
  const played = snapshot.you !== null || seen.length > 0;
  const wasDealt = Boolean(seats) || frames.length > 0 || seen.length > 0;
  // Fixed seats are announced with the hash, so a server cannot plead them afterwards.
  const byLot = !(kept ? kept.fixedSeats : snapshot.fixed_seats);
  return {
    seed: commitment(seed) === published && published === (kept?.commitment ?? published),
    promiseKept: Boolean(kept),
    cut: kept?.cut && played ? cuts.includes(kept.cut) : null,
    cutLast: cuts.findLast(Boolean) === kept?.cut,
    botsClean: snapshot.players.every(({ seat, bot }) => !bot || !cuts[seats?.indexOf(seat)]),
    lot: wasDealt && byLot ? same(drawSeats(key, parties), seats) && satWhereDrawn(snapshot, kept) : null,
    cards: wasDealt ? frames.length === snapshot.ply + 1 && frames.every((frame) => agrees(dealer, frame)) : null,
    hands: seen.length ? seen.every(([seq, hand]) => wasHeld(frames, Number(seq), hand)) : null,
    shuffles: dealer.shuffles,
  };
}

function satWhereDrawn({ shuffle: { cuts, seats }, you }, kept) {
  const drawn = seats.filter((_, arrival) => cuts[arrival] === kept?.cut);
  const sat = Object.values(kept?.hands ?? {})[0]?.seat ?? you;
  return !drawn.length || sat === null || drawn.includes(sat);
}

function agrees(dealer, frame) {
  try {
    return Object.entries(dealer.follow(frame)).every(([field, value]) => same(frame.view[field], value));
  } catch {
    return false; // A replay that the dealer cannot even follow, such as a card played before any deal.
  }
}

function wasHeld(frames, logLength, { seat, cards }) {
  const frame = frames.findLast(({ seq }) => seq === null || seq < logLength);
  return same(frame?.view.hands?.[seat], cards);
}
