// Wording that both card games need, written and typed.

import { gettext, language, pgettext } from "../i18n.js";
import { isPlaying, playerAt } from "../table/players.js";

/**
 * Who a sentence speaks of. Sentences are in the past tense, where "you" and a name take the same verb.
 * @typedef {object} Voice
 * @property {(seat: number) => string} subject
 * @property {(seat: number) => string} object
 */

/**
 * @param {import("../table/contract.js").Table} table
 * @param {import("../table/contract.js").Snapshot} snapshot What a seat does after it was given up, its bot does.
 * @returns {Voice}
 */
export function voice(table, snapshot) {
  const { last, you } = snapshot;
  const byBot = (seat) => last?.seq > (playerAt(snapshot, seat)?.left_at ?? Infinity);
  return {
    subject(seat) {
      if (byBot(seat)) return seat === you ? gettext("Your bot") : gettext("%(name)s’s bot", { name: table.playerName(seat) });
      return seat === you ? gettext("You") : table.playerName(seat);
    },
    object(seat) {
      if (byBot(seat)) return seat === you ? gettext("your bot") : gettext("the bot of %(name)s", { name: table.playerName(seat) });
      return seat === you ? pgettext("object of a verb", "you") : table.playerName(seat);
    },
  };
}

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(language).format(items);

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (parts) => parts.filter(Boolean).join(" ");

/** @param {import("../table/contract.js").Entry | null} entry */
export const timerNote = (entry) => (entry?.source === "timer" ? gettext("Time ran out.") : "");

/**
 * Whose move it is, for reading the table aloud.
 * @param {import("../table/contract.js").Snapshot} snapshot
 * @param {Voice} who
 */
export function turnSentence(snapshot, who) {
  const seats = snapshot.to_act;
  if (isPlaying(snapshot) && seats.includes(snapshot.you)) return gettext("Your turn.");
  return seats.length ? gettext("Waiting for %(names)s.", { names: listOf(seats.map(who.object)) }) : "";
}

const wordsOf = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\+?[\p{L}\p{N}]+/gu) ?? [];

/**
 * The one action whose words include all that was typed, in any order, case or accents.
 * @param {string} text
 * @param {{action: string, words: string, needs?: string}[]} options One of `needs` must have been typed.
 * @returns {string | null}
 */
export function matchTyped(text, options) {
  const typed = wordsOf(text);
  const fitting = options.filter(({ action, words, needs = "" }) => {
    const known = wordsOf(`${action} ${words} ${needs}`);
    return (
      typed.every((word) => known.includes(word)) && (!needs || wordsOf(needs).some((word) => typed.includes(word)))
    );
  });
  return typed.length && fitting.length === 1 ? fitting[0].action : null;
}
