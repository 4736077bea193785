import { pathOf, rankOf } from "../../board/squares.js";
import { gettext, ngettext, pgettext } from "../../i18n.js";
import { forced, jumps } from "./position.js";

/** @typedef {import("../../board/contract.js").BoardRules} Rules */

/** @type {Rules["pieceName"]} */
export function pieceName({ seat, kind }) {
  if (kind === "dama") return seat === 0 ? pgettext("damas", "white king") : pgettext("damas", "black king");
  return seat === 0 ? gettext("white man") : gettext("black man");
}

/** @type {Rules["describe"]} */
export function describe({ action }, name) {
  const [from, ...hops] = pathOf(action);
  const move = { name, from, to: hops.join(", "), count: hops.length };
  if (!action.includes("x")) return gettext("%(name)s: %(from)s to %(to)s.", move);
  return ngettext(
    "%(name)s captures %(count)s piece: %(from)s to %(to)s.",
    "%(name)s captures %(count)s pieces: %(from)s to %(to)s.",
    hops.length,
    move,
  );
}

/** @type {Rules["whyNot"]} */
export function whyNot(position, legal, from, to) {
  const squares = [...new Set(forced(legal))].join(", ");
  if (squares && jumps(position, from).some((square) => !to || square === to)) {
    const count = pathOf(legal[0]).length - 1;
    return gettext("You must take the most pieces: %(count)s, starting from %(squares)s.", { count, squares });
  }
  if (squares) return gettext("Capturing is compulsory: play from %(squares)s.", { squares });
  if (!to) return gettext("That piece has nowhere to go.");
  const { seat, kind } = position.get(from);
  const backwards = (rankOf(to) - rankOf(from)) * (seat === 0 ? 1 : -1) < 0;
  return kind === "pedra" && backwards ? gettext("A man goes backwards only to capture.") : "";
}

/** A run of kings' moves is worth telling from so many plies on. */
const LONG_QUIET = 10;

/** @type {import("../../table/contract.js").GameScript["progress"]} */
export function progress({ rules, view }) {
  const quietLeft = view.quiet_limit - view.quiet_plies;
  const endingLeft = view.ending_plies === null ? Infinity : view.ending_limit - view.ending_plies;
  const n = Math.ceil(Math.min(quietLeft, endingLeft) / 2);
  if (endingLeft <= quietLeft) return ngettext("Ending: a draw in %(n)s move", "Ending: a draw in %(n)s moves", n, { n });
  if (view.quiet_plies < LONG_QUIET) return "";
  if (rules !== "house") return ngettext("Only kings moving: a draw in %(n)s move", "Only kings moving: a draw in %(n)s moves", n, { n });
  return ngettext("Only kings moving: most pieces wins in %(n)s move", "Only kings moving: most pieces wins in %(n)s moves", n, { n });
}
