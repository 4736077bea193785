// Waiting to be paired. The server keeps a seek only while this page repeats it.
import { cutFor } from "../deal/keep.js";
import { gettext } from "../i18n.js";
import { byId, setText } from "../table/dom.js";

const EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 8000;
const { seek, botTable, seats, csrf } = JSON.parse(byId("seek-data").textContent);
let looking = true;

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 */
async function api(method, route, body) {
  const headers = { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang, "X-CSRFToken": csrf };
  const options = { method, headers, body: body && JSON.stringify(body), keepalive: method === "DELETE", signal: AbortSignal.timeout(ANSWER_WITHIN_MS) };
  const response = await fetch(`/api/v1/${route}`, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(answer?.detail ?? gettext("The server did not answer. Try again."));
  return answer;
}

/** @type {(text: string) => void} */
const say = (text) => setText(byId("seek-status"), text);

/** Even unheard, a seek lapses in seconds. */
async function stop() {
  if (!looking) return;
  looking = false;
  await api("DELETE", "me/seek/").catch(() => {});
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
  const progress = await api("POST", "me/seek/", seek);
  let { match } = progress;
  if (!looking) return;
  if (!match) return draw(progress);
  say(gettext("Found! Taking your seat…"));
  if (match.players.some(({ seat, presence }) => seat === match.you && presence !== "joined")) {
    match = await api("POST", `matches/${match.id}/join/`, { cut: cutFor(match) });
  }
  if (match.status === "playing") await enter(match);
}

byId("seek-bot").querySelector("button").addEventListener("click", async () => {
  if (!looking) return;
  await stop();
  await api("POST", "matches/", { ...seek, ...botTable }).then(enter, (error) => {
    say(error.message);
    looking = true;
  });
});
addEventListener("pagehide", stop);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

for (;;) {
  if (looking) await ask().catch((error) => say(error.message));
  await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
}
