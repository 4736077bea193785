// @ts-check
// What the position editor knows of each game: its pieces, where they may stand, and how a position is written.

/** @typedef {Map<string, {seat: number, kind: string}>} Position */

/**
 * @typedef {object} Kit
 * @property {string[]} kinds
 * @property {(square: string) => boolean} usable
 * @property {(position: Position, turn: number) => string} write
 */

const FILES = [..."abcdefgh"];
/** @type {Record<string, string>} */
const LETTERS = { king: "k", queen: "q", rook: "r", bishop: "b", knight: "n", pawn: "p" };
const CASTLINGS = [["K", "e1", "h1"], ["Q", "e1", "a1"], ["k", "e8", "h8"], ["q", "e8", "a8"]];

/** A king and a rook on their home squares are taken to be able to castle. @type {Kit["write"]} */
function chessFen(position, turn) {
  const letter = (/** @type {string} */ square) => {
    const piece = position.get(square);
    return !piece ? "." : piece.seat ? LETTERS[piece.kind] : LETTERS[piece.kind].toUpperCase();
  };
  const rows = [8, 7, 6, 5, 4, 3, 2, 1].map((rank) => FILES.map((file) => letter(file + rank)).join(""));
  const rights = CASTLINGS.filter(([, king, rook]) => letter(king) + letter(rook) === (king === "e1" ? "KR" : "kr"));
  const placement = rows.join("/").replace(/\.+/g, (run) => String(run.length));
  return `${placement} ${"wb"[turn]} ${rights.map(([right]) => right).join("") || "-"} - 0 1`;
}

/** @type {Kit["write"]} */
function draughtsFen(position, turn) {
  const side = (/** @type {number} */ seat) =>
    [...position].flatMap(([square, piece]) => (piece.seat === seat ? [(piece.kind === "dama" ? "K" : "") + square] : []));
  return `${"WB"[turn]}:W${side(0)}:B${side(1)}`;
}

/** @type {Record<string, Kit>} */
export const KITS = {
  chess: { kinds: Object.keys(LETTERS), usable: () => true, write: chessFen },
  draughts: {
    kinds: ["pedra", "dama"],
    usable: (square) => (FILES.indexOf(square[0]) + Number(square[1])) % 2 === 1,
    write: draughtsFen,
  },
};
