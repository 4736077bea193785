// Algebraic notation in the reader's letters: K Q R B N, or R D T B C.
import { pathOf } from "../../board/squares.js";
import { pgettext } from "../../i18n.js";
import { KINDS, castles } from "./position.js";

const ENGLISH = "KQRBN";
const ownLetters = () => pgettext("chess letters for king, queen, rook, bishop, knight", "KQRBN");

/**
 * @param {string} label
 * @returns {string}
 */
export const notation = (label) => label.replace(/[KQRBN]/g, (letter) => ownLetters()[ENGLISH.indexOf(letter)]);

/**
 * The reader's own letters come first, so that R is a king in Portuguese.
 * @param {string} letter
 * @returns {string | undefined}
 */
function kindOf(letter) {
  const capital = letter.toUpperCase();
  return KINDS[(ENGLISH[ownLetters().indexOf(capital)] ?? capital).toLowerCase()];
}

/** @type {import("../../board/contract.js").BoardRules["parseTyped"]} */
export function parseTyped(text, position, legal) {
  const typed = text.normalize("NFKC").replace(/e\.?p\.?\s*$|[\s\-–—x×:=+#!?]/gi, "");
  if (legal.includes(typed.toLowerCase())) return typed.toLowerCase();
  if (/^[o0]{2,3}$/i.test(typed)) {
    const file = typed.length === 2 ? "g" : "c";
    return legal.find((action) => action[2] === file && castles(position, ...pathOf(action))) ?? null;
  }
  // Phones add a capital and people leave one out, so "bc4" may be a pawn or a bishop. The case typed is tried first.
  const asPawn = matching("", typed, position, legal);
  const asPiece = matching(typed[0] ?? "", typed.slice(1), position, legal);
  const [first, second] = /^[A-Z]/.test(typed) ? [asPiece, asPawn] : [asPawn, asPiece];
  const found = first.length ? first : second;
  return found.length === 1 ? found[0] : null;
}

/**
 * @param {string} letter The piece's, or "".
 * @param {string} rest
 * @param {import("../../board/contract.js").Position} position
 * @param {string[]} legal
 */
function matching(letter, rest, position, legal) {
  const parts = /^([a-h]?)([1-8]?)([a-h][1-8])([a-z]?)$/.exec(rest.toLowerCase());
  if (!parts) return [];
  const [, file, rank, to, promotion] = parts;
  return legal.filter((action) => {
    const { kind } = position.get(action.slice(0, 2));
    const rightPiece = letter ? kind === kindOf(letter) : (file && rank) || (kind === "pawn" && action[0] === (file || to[0]));
    const rightPromotion = promotion ? action[4] && KINDS[action[4]] === kindOf(promotion) : !action[4] || action[4] === "q";
    return rightPiece && rightPromotion && action.slice(2, 4) === to && action[0] === (file || action[0]) && action[1] === (rank || action[1]);
  });
}
