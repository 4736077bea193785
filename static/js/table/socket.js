// A WebSocket that notices when it has died, and comes back by itself.

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 4000;
const CONNECT_WITHIN_MS = 10_000;
const LONGEST_RETRY_MS = 5000;
/** Signed out, forbidden, or no such match: trying again cannot help. */
const FINAL_CLOSES = [4401, 4403, 4404];

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;

  /**
   * @param {string} path
   * @param {{opened: () => void, received: (message: any) => void, lost: (final: boolean) => void}} listener
   */
  constructor(path, listener) {
    this.url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.listener = listener;
  }

  start() {
    this.#connect();
    setInterval(() => this.ping(), PING_EVERY_MS);
    const wake = () => {
      if (document.hidden) return;
      if (this.#retry) this.#connect();
      else this.ping();
    };
    for (const event of ["online", "offline"]) addEventListener(event, wake);
    document.addEventListener("visibilitychange", wake);
  }

  /**
   * @param {object} message
   * @returns {boolean} Whether it went out. That is no promise that it arrived.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  ping() {
    if (this.send({ type: "ping" })) this.#watchdog ||= setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
  }

  #connect() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#watchdog = setTimeout(() => this.#drop(), CONNECT_WITHIN_MS);
    this.#socket = new WebSocket(this.url);
    this.#socket.onopen = () => this.listener.opened();
    this.#socket.onclose = ({ code }) => this.#drop(FINAL_CLOSES.includes(code));
    this.#socket.onmessage = ({ data }) => {
      this.#calm();
      const message = JSON.parse(data);
      if (message.type === "snapshot") this.#failures = 0;
      this.listener.received(message);
    };
  }

  #calm() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** A dead link may never report its close, so this does not wait for one. */
  #drop(final = false) {
    this.#calm();
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.listener.lost(final);
    if (final) return;
    // The jitter keeps everyone from returning at once after a restart.
    const wait = Math.min(LONGEST_RETRY_MS, 300 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }
}
