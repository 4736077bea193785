// The match on this page. Every part of the page, and any script added to it, works through `table`.
import { api } from "../lib/api.js";
import { Socket } from "../lib/socket.js";
import { shortened } from "../lib/text.js";
import { announce } from "./announce.js";
import { reportLooking } from "./looking.js";
import { Outbox } from "./outbox.js";
import { sound } from "./sounds.js";
import { playerName } from "./players.js";

/** @typedef {import("./contract.js").Snapshot} Snapshot */

const { snapshot: first, ...config } = JSON.parse(document.getElementById("table-data").textContent);
/** @type {Map<string, ((message: any) => void)[]>} */
const listeners = new Map();

export const table = {
  /** What `page_data` in matches/pages/views.py gives. @type {Record<string, any>} */
  config,
  /** The newest snapshot, as the server sent it. @type {Snapshot} */
  snapshot: first,
  announce,
  sound,

  /**
   * Listens for a type of socket message, or for one of the page's own:
   * "link" ({state: "online" | "offline" | "closed", why}), "confirmed" (the entry of an action of ours, once logged),
   * and "looking" (the player is back at this page).
   * @param {string} type
   * @param {(message: any) => void} listener
   */
  on(type, listener) {
    listeners.set(type, [...(listeners.get(type) ?? []), listener]);
  },

  /**
   * Calls back now, and with every later snapshot.
   * @param {(snapshot: Snapshot, previous?: Snapshot) => void} listener
   */
  subscribe(listener) {
    let previous = table.snapshot;
    listener(previous);
    table.on("snapshot", (snapshot) => {
      const before = previous;
      previous = snapshot;
      listener(snapshot, before);
    });
  },

  /** Sends any message, once. @type {(message: object) => boolean} */
  send: (message) => socket.send(message),

  /** Sends an action, and again after a lost link, until it is logged or refused. @type {(action: string) => void} */
  act: (action) => outbox.send(table.snapshot.seq, action),

  /** As it stands in a sentence; a plate has the whole name. @type {(seat: number) => string} */
  playerName: (seat) => shortened(playerName(table.snapshot, seat)),

  /**
   * Calls the API. It throws an ApiError, whose message a player can read, with the API's `code` if it answered.
   * @param {string} route Relative to this match's own, such as "join/".
   * @param {object} [body] Makes it a POST.
   * @param {string} [method]
   */
  api(route, body, method) {
    const address = new URL(route, new URL(config.api, location.href));
    return api(address.pathname + address.search, { body, method });
  },

  /** Takes a snapshot from any source, unless a newer one is here. @param {Snapshot} snapshot */
  receive(snapshot) {
    const previous = table.snapshot;
    if (snapshot.version < previous.version) return;
    table.snapshot = snapshot;
    outbox.settle(snapshot, previous.seq);
    emit("snapshot", snapshot);
    const { last, you } = snapshot;
    if (snapshot.seq > previous.seq && last?.seat === you && last.source === "player") emit("confirmed", last);
  },

  connect: () => socket.start(),
};

/**
 * One listener's fault must not freeze the rest of the table.
 * @param {string} type
 * @param {unknown} message
 */
function emit(type, message) {
  for (const listener of listeners.get(type) ?? []) {
    try {
      listener(message);
    } catch (error) {
      reportError(error);
    }
  }
}

/** The server says why just before it closes a socket. @type {{type: string, detail?: string} | undefined} */
let lastHeard;
const socket = new Socket(config.socket, {
  opened() {
    outbox.resend();
    repeatLooking();
  },
  lost: (final) => emit("link", { state: final ? "closed" : "offline", why: lastHeard?.type === "error" ? lastHeard.detail : "" }),
  received(message) {
    lastHeard = message;
    if (message.type !== "snapshot") return emit(message.type, message);
    emit("link", { state: "online" });
    table.receive(message);
  },
});
export const outbox = new Outbox(socket, `unsent:${first.id}:${config.user}`);
const repeatLooking = reportLooking(table.send, () => emit("looking", null));

table.on("error", (refusal) => outbox.refused(refusal));
table.on("pong", ({ version }) => {
  if (version > table.snapshot.version) table.api("").then(table.receive, () => socket.ping());
});
