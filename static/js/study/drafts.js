// @ts-check
// The work on each analysis board, kept in this browser so that a reload loses nothing.
import { recall, remember } from "../lib/storage.js";

const KEY = "analyses";
const KEPT = 20;

/**
 * @typedef {object} Draft
 * @property {import("./tree.js").Stored[]} nodes
 * @property {number} at The node on the board.
 * @property {string | null} review The id of the game's review.
 * @property {import("./saving.js").Saved | null} saved Where it was last saved on the site.
 */

/** The oldest first. @returns {[string, Draft][]} */
function drafts() {
  return JSON.parse(recall(KEY) ?? "[]");
}

/** @type {(key: string) => Draft | undefined} */
export const draftOf = (key) => drafts().find(([known]) => known === key)?.[1];

/**
 * @param {string} key
 * @param {Draft | null} draft Null forgets it.
 */
export function keepDraft(key, draft) {
  const others = drafts().filter(([known]) => known !== key);
  remember(KEY, JSON.stringify((draft ? [...others, [key, draft]] : others).slice(-KEPT)));
}
