// What UNO players call their cards.

import { gettext, pgettext } from "../i18n.js";

export const COLOURS = ["red", "yellow", "green", "blue"];

/**
 * @param {string} card
 * @returns {{colour: string | null, symbol: string}} A wild has no colour; the plain one's symbol is `wild`.
 */
export function splitCard(card) {
  const [first, symbol = "wild"] = card.split("-");
  return { colour: first === "wild" ? null : first, symbol };
}

/** @param {string} colour */
export function colourName(colour) {
  return { red: gettext("red"), yellow: gettext("yellow"), green: gettext("green"), blue: gettext("blue") }[colour];
}

/** @param {string | null} card */
export function cardName(card) {
  if (!card) return gettext("face-down card");
  const { colour, symbol } = splitCard(card);
  if (!colour) return symbol === "wild" ? pgettext("UNO card", "wild") : pgettext("UNO card", "wild +4");
  const symbols = { skip: pgettext("UNO card", "skip"), reverse: pgettext("UNO card", "reverse"), draw2: "+2" };
  return gettext("%(colour)s %(symbol)s", { colour: colourName(colour), symbol: symbols[symbol] ?? symbol });
}

/**
 * A hand as people hold it: colour by colour, numbers before action cards, wilds last.
 * @param {(string | null)[]} cards
 */
export function inOrder(cards) {
  const place = (card) => (card ? `${[...COLOURS, null].indexOf(splitCard(card).colour)}${card}` : "");
  return [...cards].sort((a, b) => place(a).localeCompare(place(b), "en"));
}

/** @param {number} place From 1. */
export const placeName = (place) => gettext("Place %(place)s", { place });

/**
 * The next seat that still has cards, in the direction of play or (with -1) against it.
 * @param {Record<string, any>} view
 * @param {number} seat
 */
export function seatAfter({ counts, direction }, seat, way = 1) {
  const seats = [...counts.keys()].filter((other) => counts[other]);
  return seats.at((seats.indexOf(seat) + way * direction) % seats.length);
}
