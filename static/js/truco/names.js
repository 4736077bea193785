// What Truco players call their cards and their raises.

import { gettext, pgettext } from "../i18n.js";

/** @param {string} rank */
export function rankName(rank) {
  const names = {
    Q: pgettext("playing card", "queen"),
    J: pgettext("playing card", "jack"),
    K: pgettext("playing card", "king"),
    A: pgettext("playing card", "ace"),
  };
  return names[rank] ?? rank;
}

/** @param {string | null} card */
export function cardName(card) {
  if (!card) return gettext("face-down card");
  const suits = { d: gettext("diamonds"), s: gettext("spades"), h: gettext("hearts"), c: gettext("clubs") };
  return gettext("%(rank)s of %(suit)s", { rank: rankName(card[0]), suit: suits[card[1]] });
}

/**
 * The shout that asks for a stake. The first raise is "Truco!" whatever it is worth.
 * @param {number} stake
 */
export function raiseName(stake) {
  const names = { 6: gettext("Six!"), 9: gettext("Nine!"), 10: gettext("Ten!"), 12: gettext("Twelve!") };
  return names[stake] ?? gettext("Truco!");
}
