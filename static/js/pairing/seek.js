// Waiting to be paired. The server keeps a seek only while this page repeats it.
import { cutFor } from "../deal/keep.js";
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";

const EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 8000;
const { seek, botTable, seats } = JSON.parse(byId("seek-data").textContent);
/** Names this page to the server, which lets only the newest of a player's pages seek. */
const page = Math.random().toString(36).slice(2);
let looking = true;
let again = false;

/** @type {(route: string, body: object) => Promise<any>} */
const post = (route, body) => api(route, { body, timeoutMs: ANSWER_WITHIN_MS });

/** @type {(text: string) => void} */
const say = (text) => setText(byId("seek-status"), text);

/** Even unheard, a seek lapses in seconds. */
async function stop() {
  if (!looking) return;
  looking = false;
  await api(`me/seek/?page=${page}`, { method: "DELETE", keepalive: true, timeoutMs: ANSWER_WITHIN_MS }).catch(() => {});
}

/** Replacing this page keeps the back button from starting another seek. @param {{id: string}} match */
async function enter(match) {
  await stop();
  location.replace(`/m/${match.id}/`);
}

/** @param {{waited: number, range: number | null, seeking: number, offer_bot: boolean}} progress */
function draw({ waited, range, seeking, offer_bot: offerBot }) {
  say(gettext("Looking for players…"));
  const parts = [
    `${Math.floor(waited / 60)}:${String(waited % 60).padStart(2, "0")}`,
    range === null ? gettext("any rating") : gettext("your rating ± %(range)s", { range }),
    seats > 2 && gettext("%(here)s of %(seats)s players", { here: Math.min(seeking, seats), seats }),
  ];
  setText(byId("seek-detail"), parts.filter(Boolean).join(" · "));
  if (offerBot) byId("seek-bot").hidden = false;
}

async function ask() {
  const progress = await post("me/seek/", { ...seek, page, again });
  again = true;
  let { match } = progress;
  if (!looking) return;
  if (!match) return draw(progress);
  say(gettext("Found! Taking your seat…"));
  if (match.players.some(({ seat, presence }) => seat === match.you && presence !== "joined")) {
    match = await post(`matches/${match.id}/join/`, { cut: cutFor(match) });
  }
  if (match.status === "playing") await enter(match);
}

byId("seek-bot").querySelector("button").addEventListener("click", async () => {
  if (!looking) return;
  await stop();
  await post("matches/", { ...seek, ...botTable }).then(enter, (error) => {
    say(error.message);
    looking = true;
    again = false;
  });
});
addEventListener("pagehide", stop);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

byId("seek-again").addEventListener("click", () => location.reload());

/** @param {import("../lib/api.js").ApiError} error */
function fail(error) {
  if (!looking) return;
  say(error.message);
  if (error.code !== "seek_ended") return;
  looking = false;
  for (const part of [byId("seek-detail"), byId("seek-bot"), document.querySelector(".seeking .spinner")]) part.hidden = true;
  byId("seek-again").hidden = false;
}

async function keepAsking() {
  if (looking) await ask().catch(fail);
  setTimeout(keepAsking, EVERY_MS);
}

keepAsking();
