import { Board } from "../board/board.js";
import { gettext, ngettext } from "../i18n.js";
import { parseTyped } from "./chess/notation.js";
import { checked, meant, play, premoveTargets, promotesTo, read } from "./chess/position.js";
import { describe, pieceName, whyNot } from "./chess/words.js";

export { sideName } from "../board/squares.js";
export { notation } from "./chess/notation.js";

const worth = { queen: 9, rook: 5, bishop: 3, knight: 3, pawn: 1 };

/** @type {import("../board/contract.js").BoardRules} */
const rules = { read, play, premoveTargets, checked, meant, promotesTo, pieceName, worth, whyNot, describe, parseTyped };

/** @type {import("../table/contract.js").GameScript["mount"]} */
export const mount = (root, table) => new Board(root, table, rules);

export const typingExample = () => gettext("Such as e4, Nf3, O-O or g1f3.");

/** @type {import("../table/contract.js").GameScript["moveNumber"]} */
export const moveNumber = ({ fen }) => Number(fen.split(" ")[5]);

/** The last ten of the fifty moves. @type {import("../table/contract.js").GameScript["progress"]} */
export function progress({ view }) {
  const n = Math.ceil(50 - Number(view.fen.split(" ")[4]) / 2);
  return n <= 10 ? ngettext("Fifty-move rule: a draw in %(n)s move", "Fifty-move rule: a draw in %(n)s moves", n, { n }) : "";
}
