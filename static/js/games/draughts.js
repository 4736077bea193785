import { Board } from "../board/board.js";
import { gettext } from "../i18n.js";
import { forced, parseTyped, partial, play, premoveRoutes, premoveTargets, read } from "./draughts/position.js";
import { describe, pieceName, whyNot } from "./draughts/words.js";

export { sideName } from "../board/squares.js";
export { progress } from "./draughts/words.js";

/** Players count pieces, and have no agreed price for a dama. */
const worth = { dama: 1, pedra: 1 };

/** @type {import("../board/contract.js").BoardRules} */
const rules = { read, play, premoveTargets, premoveRoutes, forced, partial, pieceName, worth, whyNot, describe, parseTyped };

/** @type {import("../table/contract.js").GameScript["mount"]} */
export const mount = (root, table) => new Board(root, table, rules);

/** @type {(label: string) => string} */
export const notation = (label) => label;

export const typingExample = () => gettext("Such as c3-d4 or c3xe5xg7.");
