// The engine deals the next hand in the same step that ends the last. People need a moment to see who won and why.

const LONGEST_QUEUE = 10;
const BEHIND = 3;

/**
 * @typedef {object} Scene One moment at the table.
 * @property {import("../table/contract.js").Snapshot} snapshot
 * @property {Record<string, any>} view The snapshot's view, or an earlier one rebuilt from it.
 * @property {number} hold The milliseconds that it stays, whatever comes next.
 * @property {boolean} [lively] It follows from the scene before, so cards fly and sounds play.
 * @property {boolean} [recap] It happened while the player was away.
 */

/** Shows scenes in order, and always ends on the newest. */
export class Stage {
  /** @type {Scene | null} */
  scene = null;
  #enter;
  #queue = [];
  #timer = 0;
  #waiting = [];

  /** @param {(scene: Scene) => void} enter */
  constructor(enter) {
    this.#enter = enter;
  }

  /** Whether the scene in sight is the present, with none waiting. */
  get current() {
    return !this.#queue.length;
  }

  /** @returns {Scene | null} */
  get newest() {
    return this.#queue.at(-1) ?? this.scene;
  }

  /** @param {Scene[]} scenes They follow those already waiting. */
  add(scenes) {
    this.#queue.push(...scenes);
    if (this.#queue.length > LONGEST_QUEUE) this.cut(scenes);
    else if (!this.#timer) this.#next();
  }

  /** @param {Scene[]} scenes They start at once, in place of all that waits. */
  cut(scenes) {
    clearTimeout(this.#timer);
    this.#queue = [...scenes];
    this.#next();
  }

  /** @returns {Promise<void>} */
  settled() {
    return this.#timer ? new Promise((resolve) => this.#waiting.push(resolve)) : Promise.resolve();
  }

  #next() {
    this.#timer = 0;
    if (this.current) return this.#waiting.splice(0).forEach((resolve) => resolve());
    this.scene = this.#queue.shift();
    // A table that has fallen behind hurries, since the player's clock may be running.
    const pace = this.#queue.length > BEHIND ? 0.4 : 1;
    this.#timer = setTimeout(() => this.#next(), this.scene.hold * pace);
    this.#enter(this.scene);
  }
}
