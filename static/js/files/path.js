// Where the reader is: in the game, or in a variation of their own that leaves it.

/**
 * @typedef {object} Frame
 * @property {{seat: number, action: string, label: string} | null} last
 * @property {number} turn
 * @property {Record<string, any>} view
 * @property {string[]} legal
 * @property {string | null} ending
 * @property {string} [note]
 */

export class Path {
  ply = 0;
  /** The ply at which the variation leaves the game. @type {number | null} */
  fork = null;

  /** @param {Frame[]} game */
  constructor(game) {
    this.game = game;
    /** The game's frames up to the fork, and then the variation's. */
    this.frames = game;
  }

  get frame() {
    return this.frames[this.ply];
  }

  /** @param {number} ply */
  go(ply) {
    this.ply = Math.max(0, Math.min(ply, this.frames.length - 1));
  }

  /** @param {number} ply */
  returnToGame(ply = this.fork ?? this.ply) {
    this.frames = this.game;
    this.fork = null;
    this.go(ply);
  }

  /**
   * Steps on if the action is the next one of the variation or of the game.
   * @param {string} action
   * @returns {boolean}
   */
  follow(action) {
    const next = this.ply + 1;
    if (this.frames[next]?.last.action === action) this.go(next);
    else if (this.frame === this.game[this.ply] && this.game[next]?.last.action === action) this.returnToGame(next);
    return this.ply === next;
  }

  /** @param {Frame} frame What follows the present one, in place of whatever did. */
  branch(frame) {
    this.fork = Math.min(this.fork ?? this.ply, this.ply);
    this.frames = [...this.frames.slice(0, this.ply + 1), frame];
    this.ply += 1;
  }
}
