// @ts-check
// A WebSocket that notices when it has died, and comes back by itself.

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 4000;
const CONNECT_WITHIN_MS = 10_000;
/** The server refuses by accepting and closing, so a silent link has only worked once it has lasted. */
const LASTED_MS = 30_000;
/** Signed out, forbidden, or nothing there: trying again cannot help. */
const FINAL_CLOSES = [4401, 4403, 4404];

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} received
 * @property {() => void} [opened] On every connection, so that what was missed can be fetched.
 * @property {(final: boolean, code?: number) => void} [lost] After a final loss it stays closed.
 */

export class Socket {
  /** Losses since the link last worked. */
  failures = 0;
  /** @type {WebSocket | null} */
  #socket = null;
  #ended = false;
  #openedAt = Infinity;
  #retry = 0;
  #watchdog = 0;

  /**
   * @param {string} path
   * @param {Listener} listener
   * @param {{pings?: boolean, longestRetryMs?: number}} [options] `pings` needs a server that answers {type: "ping"}.
   */
  constructor(path, listener, { pings = true, longestRetryMs = 5000 } = {}) {
    this.url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.listener = listener;
    this.pings = pings;
    this.longestRetryMs = longestRetryMs;
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  start() {
    this.#connect();
    if (this.pings) setInterval(() => this.ping(), PING_EVERY_MS);
    const wake = () => {
      if (document.hidden || this.#ended) return;
      if (this.#socket) this.ping();
      else this.#connect();
    };
    for (const event of ["online", "offline", "pageshow"]) addEventListener(event, wake);
    document.addEventListener("visibilitychange", wake);
    // A page kept for the Back button holds no connection.
    addEventListener("pagehide", () => this.#hangUp());
  }

  /**
   * @param {object} message
   * @returns {boolean} Whether it went out. That is no promise that it arrived.
   */
  send(message) {
    if (!this.isOpen) return false;
    this.#socket?.send(JSON.stringify(message));
    return true;
  }

  ping() {
    if (this.pings && this.send({ type: "ping" })) this.#watchdog ||= setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
  }

  #connect() {
    clearTimeout(this.#retry);
    this.#openedAt = Infinity;
    this.#watchdog = setTimeout(() => this.#drop(), CONNECT_WITHIN_MS);
    this.#socket = new WebSocket(this.url);
    this.#socket.onopen = () => {
      this.#openedAt = Date.now();
      if (!this.pings) this.#calm();
      this.listener.opened?.();
    };
    this.#socket.onclose = ({ code }) => this.#drop(code);
    this.#socket.onmessage = ({ data }) => {
      this.#calm();
      const message = JSON.parse(data);
      if (message.type !== "error") this.failures = 0;
      this.listener.received(message);
    };
  }

  #calm() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** A dead link may never report its close, so this does not wait for one. */
  #hangUp() {
    this.#calm();
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
  }

  /** @param {number} [code] */
  #drop(code) {
    this.#hangUp();
    this.failures = Date.now() - this.#openedAt > LASTED_MS ? 1 : this.failures + 1;
    this.#ended = code !== undefined && FINAL_CLOSES.includes(code);
    this.listener.lost?.(this.#ended, code);
    if (this.#ended) return;
    // The jitter keeps everyone from returning at once after a restart.
    const wait = Math.min(this.longestRetryMs, 150 * 2 ** this.failures) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }
}
