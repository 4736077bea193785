import { pathOf } from "../../board/squares.js";
import { gettext, pgettext } from "../../i18n.js";
import { KINDS, castles, kingInCheck, play, promotesTo, reach } from "./position.js";

/** @typedef {import("../../board/contract.js").BoardRules} Rules */

/** Each kind alone, then as White's and as Black's: the colour takes the noun's gender. */
const names = () => ({
  king: [pgettext("chess", "king"), pgettext("chess", "white king"), pgettext("chess", "black king")],
  queen: [gettext("queen"), gettext("white queen"), gettext("black queen")],
  rook: [gettext("rook"), gettext("white rook"), gettext("black rook")],
  bishop: [gettext("bishop"), gettext("white bishop"), gettext("black bishop")],
  knight: [gettext("knight"), gettext("white knight"), gettext("black knight")],
  pawn: [gettext("pawn"), gettext("white pawn"), gettext("black pawn")],
});

/** @type {Rules["pieceName"]} */
export const pieceName = ({ seat, kind }) => names()[kind][seat + 1];

/** @type {Rules["describe"]} */
export function describe({ action, label = "" }, name) {
  const [from, to] = pathOf(action);
  const move = { name, from, to, piece: names()[/^[KQRBN]/.test(label) ? KINDS[label[0].toLowerCase()] : "pawn"][0] };
  const sentences = [];
  if (label.startsWith("O-O-O")) sentences.push(gettext("%(name)s castles queenside.", move));
  else if (label.startsWith("O-O")) sentences.push(gettext("%(name)s castles kingside.", move));
  else if (label.includes("x")) sentences.push(gettext("%(name)s: %(piece)s from %(from)s takes on %(to)s.", move));
  else sentences.push(gettext("%(name)s: %(piece)s from %(from)s to %(to)s.", move));
  if (promotesTo(action)) sentences.push(gettext("Promotes to %(piece)s.", { piece: names()[promotesTo(action)][0] }));
  if (label.endsWith("+")) sentences.push(gettext("Check!"));
  if (label.endsWith("#")) sentences.push(gettext("Checkmate!"));
  return sentences.join(" ");
}

/** @type {Rules["whyNot"]} */
export function whyNot(position, legal, from, to) {
  const { seat, kind } = position.get(from);
  if (to && from[0] === "e" && from[1] === to[1] && castles(position, from, to)) return gettext("You cannot castle there now.");
  const tried = reach(position, from).filter((square) => !to || square === to);
  if (!tried.length) return to ? "" : gettext("That piece has nowhere to go.");
  const safe = tried.filter((square) => !kingInCheck(play(position, from + square).position, seat));
  if (safe.length) return kind === "pawn" ? gettext("A pawn promotes only to a captured piece, and you have lost none.") : "";
  if (kingInCheck(position, seat) && kind !== "king") return gettext("Your king is in check, and that would not save it.");
  return gettext("That would leave your king in check.");
}
