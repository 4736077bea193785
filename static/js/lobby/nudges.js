// The lobby socket. The server only says that something changed; whoever listens asks for the rest.
// Events on <body>: "lobby-changed", "matches-changed", "notices-changed", and "lobby-connection" with `detail.online`.

const TOPICS = ["lobby", "matches", "notices"];
const LONGEST_RETRY_MS = 30_000;
const CALM_MS = 1000;
// A table follows its own match, and the count in its header leaves that match out.
const OWN_MATCH = document.getElementById("table")?.dataset.match;
const QUERY = document.getElementById("open-tables") ? "" : "?tables=no";

/** @type {WebSocket | undefined} */
let socket;
let failures = 0;
let retry = 0;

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

function connect() {
  clearTimeout(retry);
  if (socket && socket.readyState <= WebSocket.OPEN) return;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/lobby/${QUERY}`);
  const began = Date.now();
  socket.onmessage = (event) => {
    const { type, id } = JSON.parse(event.data);
    if (!id || id !== OWN_MATCH) nudges.get(type)?.();
  };
  socket.onopen = () => {
    tell("lobby-connection", { online: true });
    catchUp();
  };
  socket.onclose = () => {
    // The server refuses by accepting and closing, so only a socket that lasted counts as a success.
    failures = Date.now() - began > LONGEST_RETRY_MS ? 1 : failures + 1;
    if (failures > 2) tell("lobby-connection", { online: false });
    retry = setTimeout(connect, Math.min(500 * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2));
  };
}

function wake() {
  if (document.hidden) return;
  if (socket?.readyState === WebSocket.OPEN) catchUp();
  else connect();
}

addEventListener("online", wake);
addEventListener("pageshow", wake);
addEventListener("pagehide", () => socket?.close());
document.addEventListener("visibilitychange", wake);
connect();
