// @ts-check
// A tournament's page: the viewer's own part, and an arena's need to know that they are here.
import { gettext } from "../i18n.js";
import { byId, setText } from "../lib/dom.js";
import { fetchPart, tell, wireCalls } from "./calls.js";
import { data, follow, redraw } from "./follow.js";
import { morphInto } from "./morph.js";

const READY_EVERY_MS = 10_000;
const RETRY_MS = 3000;
/** @type {import("./follow.js").You} */
let you = data.you;
let asked = 0;

async function refreshOwn() {
  const turn = ++asked;
  const fresh = await fetchPart(`/t/${data.id}/you/`);
  if (turn !== asked) return;
  if (!fresh) return void setTimeout(refreshOwn, RETRY_MS);
  morphInto(byId("own"), fresh);
  markOwn();
}

/** After one's own tap, with no wait for the socket. */
async function refreshAll() {
  const [page] = await Promise.all([fetchPart(location.href), refreshOwn()]);
  const shared = page?.querySelector("#shared");
  if (shared) redraw(shared, JSON.parse(page?.querySelector("#tournament-data")?.textContent ?? "").version);
  markOwn();
}

function markOwn() {
  for (const row of document.querySelectorAll(`[data-entry="${you.entry}"]`)) row.classList.add("mine");
  const place = byId("own-place");
  if (!place) return;
  const points = String(you.points).replace(/^0\.5|\.5/, "½");
  setText(place, you.rank ? gettext("#%(rank)s · %(points)s pt", { rank: you.rank, points }) : "");
}

/** @param {boolean} value */
const sayReady = (value) => data.arena && socket.send({ type: "ready", value });

// Ahead of the socket's own listener, which hangs up.
addEventListener("pagehide", () => sayReady(false));
document.addEventListener("visibilitychange", () => sayReady(!document.hidden));
setInterval(() => !document.hidden && sayReady(true), READY_EVERY_MS);

const socket = follow({
  opened: () => !document.hidden && sayReady(true),
  redrawn: markOwn,
  you(news) {
    if (news.stamp !== you.stamp) refreshOwn();
    you = news;
    markOwn();
  },
});

async function copyLink() {
  const field = /** @type {HTMLInputElement} */ (byId("link"));
  field.select();
  // A site on a home network has no HTTPS, and so no navigator.clipboard.
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) tell(gettext("Link copied"), "success");
}

wireCalls(data.id, refreshAll);
byId("copy-link").addEventListener("click", copyLink);
byId("shared").addEventListener("click", ({ target }) => target === byId("print") && print());
markOwn();
