// @ts-check
// Where each card of a hand lies: in as many rows as it takes to fit, with more room for those that can be played.

const TALLNESS = 1.4;
const LIFT = 0.12; // of a card's height, kept free for raised cards
const ROW_STEP = 0.52; // of a card's height: enough to read the index of the row behind
const MOST_ROWS = 3;
const FINGERTIP = 36;
const INDEX = 21; // pixels, enough to read a corner
const WANTED_SHARE = 2.2;

/** A hand of more cards than this is crowded. */
export const ROOMY_HAND = 14;

/** @typedef {{left: number, top: number, width: number, row: number}} Place */

/**
 * @param {boolean[]} wanted For each card, whether it must be easy to tap.
 * @param {number} areaWidth
 * @param {number} areaHeight
 * @returns {Place[]}
 */
export function fanOut(wanted, areaWidth, areaHeight) {
  const { rows, width } = bestFit(wanted.length, areaWidth, areaHeight);
  const shares = wanted.map((wide) => (wide && wanted.length > ROOMY_HAND ? WANTED_SHARE : 1));
  return intoRows(shares, rows).flatMap((inRow, row) => {
    const steps = stepsOf(inRow.slice(0, -1), areaWidth - width, width);
    const start = (areaWidth - width - sum(steps)) / 2;
    const top = areaHeight - width * TALLNESS * (1 + ROW_STEP * (rows - 1 - row));
    return inRow.map((_, place) => ({ left: start + sum(steps.slice(0, place)), top, width, row }));
  });
}

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Cuts the hand, in its order, into rows that need about the same room. @type {(shares: number[], rows: number) => number[][]} */
function intoRows(shares, rows) {
  /** @type {(index: number) => number} */
  const rowOf = (index) => Math.floor(((sum(shares.slice(0, index)) + shares[index] / 2) * rows) / sum(shares));
  return Array.from({ length: rows }, (_, row) => shares.filter((_, index) => rowOf(index) === row));
}

/** How much of each card shows. The wide ones give way before a corner is hidden. @type {(shares: number[], span: number, width: number) => number[]} */
function stepsOf(shares, span, width) {
  const wide = shares.filter((share) => share > 1).length;
  const narrowStep = Math.max(span / sum(shares), Math.min(INDEX, span / shares.length));
  const wideStep = (span - narrowStep * (shares.length - wide)) / wide;
  return shares.map((share) => Math.min(share > 1 ? wideStep : narrowStep, width * 1.07));
}

/** @type {(rows: number, areaWidth: number, areaHeight: number) => number} */
const cardWidth = (rows, areaWidth, areaHeight) =>
  Math.min(areaHeight / (1 + LIFT + ROW_STEP * (rows - 1)) / TALLNESS, Math.max(areaWidth / 4.4, 64), 130);

/** @type {(cards: number, width: number, areaWidth: number) => number} */
const stepOf = (cards, width, areaWidth) => Math.min(width * 1.07, (areaWidth - width) / Math.max(1, cards - 1));

/**
 * The fewest rows that leave a fingertip of each card showing; failing that, the rows that leave the most.
 * @type {(count: number, areaWidth: number, areaHeight: number) => {rows: number, width: number}}
 */
function bestFit(count, areaWidth, areaHeight) {
  const fits = Array.from({ length: MOST_ROWS }, (_, behind) => {
    const rows = behind + 1;
    const width = cardWidth(rows, areaWidth, areaHeight);
    const step = stepOf(Math.ceil(count / rows), width, areaWidth);
    return { rows, width, showing: Math.min(step, behind ? width * TALLNESS * ROW_STEP : step) };
  });
  const roomy = fits.find((fit) => fit.showing >= Math.max(FINGERTIP, fit.width * 0.45));
  return roomy ?? fits.reduce((best, fit) => (fit.showing > best.showing ? fit : best));
}
