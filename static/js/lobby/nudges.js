// The lobby socket. The server only says that something changed; whoever listens asks for the rest.
// Events on <body>: "lobby-changed", "matches-changed", "notices-changed", and "lobby-connection" with `detail.online`.
import { Socket } from "../lib/socket.js";

const TOPICS = ["lobby", "matches", "notices"];
const LONGEST_RETRY_MS = 30_000;
const CALM_MS = 1000;
// A table follows its own match, and the count in its header leaves that match out.
const OWN_MATCH = document.getElementById("table")?.dataset.match;
const QUERY = document.getElementById("open-tables") ? "" : "?tables=no";

/** @param {string} name @param {object} [detail] */
const tell = (name, detail) => document.body.dispatchEvent(new CustomEvent(name, { detail }));

/** Tells at once, and then at most once in each calm spell, never dropping the last. @param {string} topic */
function coalesced(topic) {
  let calm = false;
  let owed = false;
  return function nudge() {
    owed = calm;
    if (calm) return;
    calm = true;
    tell(`${topic}-changed`);
    setTimeout(() => {
      calm = false;
      if (owed) nudge();
    }, CALM_MS);
  };
}

const nudges = new Map(TOPICS.map((topic) => [topic, coalesced(topic)]));
// Whoever listens for notices listens for matches too, and need not ask twice.
const catchUp = () => ["lobby", "matches"].forEach((topic) => nudges.get(topic)());

/** @type {import("../lib/socket.js").Listener} */
const listener = {
  opened() {
    tell("lobby-connection", { online: true });
    catchUp();
  },
  received({ type, id, waiting }) {
    if (type === "seeking") tell("seeking-changed", waiting);
    if (!id || id !== OWN_MATCH) nudges.get(type)?.();
  },
  lost(final) {
    if (final || socket.failures > 3) tell("lobby-connection", { online: false });
  },
};
const socket = new Socket(`/ws/lobby/${QUERY}`, listener, { pings: false, longestRetryMs: LONGEST_RETRY_MS });

const wake = () => !document.hidden && socket.isOpen && listener.opened();
// This socket sends no pings, so it may stay open long after the network has gone.
addEventListener("offline", () => tell("lobby-connection", { online: false }));
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
socket.start();
