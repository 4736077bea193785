import { sideName } from "./squares.js";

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
