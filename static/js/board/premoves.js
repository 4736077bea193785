// @ts-check
// A move set up before its turn: what may be chosen, and which legal action that turns out to mean.
import { pathOf } from "./squares.js";

/** @typedef {import("./contract.js").BoardRules} BoardRules */

/**
 * The premoves of a piece, each as its squares run together.
 * @param {BoardRules} rules
 * @param {import("./contract.js").Position} position
 * @param {string} from
 */
export function premoves(rules, position, from) {
  const steps = rules.premoveTargets(position, from).map((target) => [from, target]);
  return [...new Set([...steps, ...(rules.premoveRoutes?.(position, from) ?? [])].map((path) => path.join("")))];
}

/**
 * The action with just these squares, or else the only capture that begins with them, or that joins their two ends.
 * @param {BoardRules} rules
 * @param {string[]} path
 * @param {string[]} legal
 * @returns {string | undefined}
 */
export function meantAction(rules, path, legal) {
  /** @type {((squares: string[]) => boolean)[]} */
  const readings = [
    (squares) => squares.join() === path.join(),
    (squares) => squares.join().startsWith(path.join()),
    (squares) => [squares[0], squares[squares.length - 1]].join() === path.join(),
  ];
  const fits = readings.map((fit) => legal.filter((action) => fit(pathOf(action)))).find(({ length }) => length) ?? [];
  return fits.length === 1 ? fits[0] : fits.find((action) => rules.promotesTo?.(action) === "queen");
}
