import { gettext, ngettext } from "../i18n.js";
import { pathOf, sideName } from "./squares.js";

/**
 * What a move does that its notation leaves out: which pieces it takes, and a crowning.
 * @param {import("./contract.js").Position} before
 * @param {string} action
 * @param {import("./contract.js").BoardRules} rules
 * @returns {string}
 */
export function consequences(before, action, rules) {
  const path = pathOf(action);
  const { captured, position } = rules.play(before, action);
  const pieces = captured.map((square) => `${rules.pieceName(before.get(square))} ${square}`).join(", ");
  const crowned = !rules.promotesTo && position.get(path.at(-1)).kind !== before.get(path[0]).kind;
  const taken = pieces && ngettext("Piece taken: %(pieces)s.", "Pieces taken: %(pieces)s.", captured.length, { pieces });
  return [taken, crowned && gettext("It is crowned.")].filter(Boolean).join(" ");
}

/**
 * Each side's pieces, kind by kind.
 * @param {import("./contract.js").Position} position
 * @param {import("./contract.js").BoardRules} rules
 * @returns {string}
 */
export function readPosition(position, rules) {
  const sides = [0, 1].map((seat) => {
    /** @type {Map<string, string[]>} */
    const squares = new Map();
    for (const square of [...position.keys()].sort()) {
      const piece = position.get(square);
      const name = rules.pieceName(piece);
      if (piece.seat === seat) squares.set(name, [...(squares.get(name) ?? []), square]);
    }
    const kinds = [...squares].sort((a, b) => a[1].length - b[1].length);
    return `${sideName(seat)}: ${kinds.map(([name, where]) => `${name} ${where.join(", ")}`).join("; ") || "0"}.`;
  });
  return sides.join(" ");
}
