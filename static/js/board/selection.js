// A move being entered: the piece picked up, and the hops made so far.
import { pathOf } from "./squares.js";

export class Selection {
  /** @type {string[]} */
  path = [];
  /** The actions on offer. @type {string[]} */
  actions = [];

  get from() {
    return this.path[0];
  }

  /** Where the piece stands now. */
  get at() {
    return this.path.at(-1);
  }

  /** The actions that begin with the squares chosen. */
  get candidates() {
    return this.from ? this.actions.filter((action) => this.path.every((square, i) => pathOf(action)[i] === square)) : [];
  }

  get targets() {
    return this.candidates.map((action) => pathOf(action)[this.path.length]).filter(Boolean);
  }

  /** The actions that the squares chosen spell in full: more than one for a promotion. */
  get complete() {
    return this.candidates.filter((action) => pathOf(action).length === this.path.length);
  }

  /** @param {string} square */
  endingAt(square) {
    return this.candidates.filter((action) => pathOf(action).at(-1) === square);
  }
}
