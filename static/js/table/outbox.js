// Actions sent but not yet seen in the log. Each keeps its `seq`, so the server applies a resend once or not at all.
// They are kept in the browser too, for unsent.js to find after a reload.
import { forget, recall, remember } from "../lib/storage.js";

const CHECK_LINK_AFTER_MS = 1500;
const RETRY_AFTER_MS = 1000;

export class Outbox {
  /** @type {{type: "act", seq: number, action: string}[]} */
  #waiting = [];
  #retry = 0;

  /**
   * @param {import("../lib/socket.js").Socket} socket
   * @param {string} key Names this player at this table.
   */
  constructor(socket, key) {
    this.socket = socket;
    this.key = key;
  }

  /** @returns {{seq: number, action: string}[]} What was waiting when a page last wrote it down. */
  kept() {
    return JSON.parse(recall(this.key) ?? "[]");
  }

  /** @param {{type: "act", seq: number, action: string}[]} waiting */
  #keep(waiting) {
    this.#waiting = waiting;
    if (waiting.length) remember(this.key, JSON.stringify(waiting));
    else forget(this.key);
  }

  /**
   * @param {number} seq
   * @param {string} action
   */
  send(seq, action) {
    const message = { type: "act", seq, action };
    this.forget(message);
    this.#keep([...this.#waiting, message]);
    this.socket.send(message);
    setTimeout(() => this.#waiting.includes(message) && this.socket.ping(), CHECK_LINK_AFTER_MS);
  }

  resend() {
    for (const message of this.#waiting) this.socket.send(message);
  }

  /** Storage being down is no verdict on an action, so it is sent again. @param {{code?: string, seq?: number, action?: string}} refusal */
  refused(refusal) {
    if (refusal.code !== "unavailable") return void (refusal.action && this.forget(refusal));
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.resend(), RETRY_AFTER_MS * (1 + Math.random()));
  }

  /** @param {{seq?: number, action?: string}} message */
  forget({ seq, action }) {
    this.#keep(this.#waiting.filter((sent) => sent.seq !== seq || sent.action !== action));
  }

  /**
   * @param {import("./contract.js").Snapshot} snapshot
   * @param {number} seenBefore The log's length in the snapshot before it.
   */
  settle({ last, seq, status, you }, seenBefore) {
    const logged = (/** @type {{seq: number, action: string}} */ sent) =>
      last && last.seat === you && last.action === sent.action && last.seq >= sent.seq;
    // After a gap the row may be one that we missed. If not, the resend on this link gets its own answer.
    const over = status !== "playing" || seq > seenBefore + 1;
    if (this.#waiting.length) this.#keep(over ? [] : this.#waiting.filter((sent) => !logged(sent)));
  }
}
