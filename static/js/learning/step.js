// One step on the real table: it sends the learner's actions, and shows what the server says came of them.
import { gettext } from "../i18n.js";
import { announce } from "../table/announce.js";
import { api } from "../lib/api.js";
import { element } from "../lib/dom.js";
import { localTable } from "../table/local.js";
import { sound } from "../table/sounds.js";
import { playersOf } from "./players.js";

const REPLY_AFTER_MS = 600;

/**
 * @typedef {object} Coach
 * @property {(text: string) => void} say
 * @property {(goal: string) => void} ask
 * @property {() => void} wait
 * @property {() => void} praise
 * @property {(text: string) => void} fail The step could not be loaded.
 */

export class StepTable {
  /** The server's last answer, once all of it has been shown. @type {Record<string, any> | null} */
  attempt = null;
  /** @type {string[]} */
  #actions = [];
  #ply = -1;
  #closed = false;
  /** A call and its card may be sent in one breath, so each waits for the one before. */
  #queue = Promise.resolve();

  /**
   * @param {import("../table/contract.js").GameScript} script
   * @param {HTMLElement} root
   * @param {string} url
   * @param {Coach} coach
   */
  constructor(script, root, url, coach) {
    Object.assign(this, { root, url, coach });
    // An empty table has nothing to answer a tap with.
    root.inert = true;
    this.view = localTable(script, root, {
      act: (action) => this.act(action),
      say: coach.say,
      missed: () => coach.say(gettext("That piece cannot go there. Tap it again, and follow the dots.")),
    });
    this.#queue = this.#send([]);
  }

  close() {
    this.#closed = true;
  }

  /** @param {string} action */
  act(action) {
    this.#queue = this.#queue.then(() => this.#send([...this.#actions, action]));
  }

  hint() {
    if (this.attempt?.hint) this.view.showHint(this.attempt.hint);
  }

  /** @param {string[]} actions */
  async #send(actions) {
    if (this.#closed || this.attempt?.solved) return;
    const answer = await api(this.url, { body: { actions } }).catch((error) => ({ correction: error.message }));
    if (this.#closed) return;
    if (answer.correction) return this.#refuse(answer.correction);
    this.#actions = actions;
    this.attempt = null;
    this.coach.wait();
    this.#markGoal([]);
    await this.#playOut(answer);
    if (this.#closed) return;
    this.attempt = answer;
    this.#markGoal(answer.stars);
    if (answer.solved) this.coach.praise();
    else this.coach.ask(answer.goal);
  }

  /** @param {string} reason */
  #refuse(reason) {
    if (this.#ply < 0) return this.coach.fail(reason);
    this.view.rollback();
    sound("refused");
    this.coach.say(reason);
  }

  /** Shows the frames not yet seen, at a pace that a person can follow. */
  async #playOut({ game, rules, options, seats, you, frames, legal, solved }) {
    const table = { game, rules, options, seats, you, players: playersOf({ seats, you }) };
    const first = this.#ply + 1;
    for (let ply = first; ply < frames.length; ply++) {
      if (ply > first) await Promise.all([this.view.settled?.(), new Promise((resolve) => setTimeout(resolve, REPLY_AFTER_MS))]);
      if (this.#closed) return;
      const newest = ply === frames.length - 1;
      const status = frames[ply].outcome ? "finished" : "playing";
      const snapshot = { ...table, ...frames[ply], status, ply, legal: newest ? legal : [], final: newest && solved };
      this.#ply = ply;
      this.view.render(snapshot);
      this.root.inert = false;
      if (snapshot.last) announce(this.view.describe(snapshot.last, snapshot));
    }
  }

  /** @param {string[]} squares */
  #markGoal(squares) {
    for (const star of this.root.querySelectorAll(".lesson-star")) star.remove();
    for (const square of squares) {
      this.root.querySelector(`[data-square="${square}"]`).append(element("span", { class: "lesson-star" }));
    }
  }
}
