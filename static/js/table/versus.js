// @ts-check
// The head-to-head score of two people at a table, at this game.
import { gettext, ngettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";
import { table } from "./page.js";
import { playerName } from "./players.js";

/** @param {import("./contract.js").Snapshot} snapshot */
async function showScore(snapshot) {
  const seats = snapshot.you === 1 ? [1, 0] : [0, 1];
  const [one, other] = seats.map((seat) => encodeURIComponent(snapshot.players[seat].username ?? ""));
  const score = await api(`users/${one}/versus/${other}/?game=${snapshot.game}`).catch(() => null);
  if (!score || score.wins + score.draws + score.losses === 0) return;
  const [first, second] = seats.map((seat) => playerName(snapshot, seat));
  const line = gettext("Head to head: %(first)s %(wins)s × %(losses)s %(second)s", { first, second, ...score });
  const draws = ngettext("%(n)s draw", "%(n)s draws", score.draws, { n: score.draws });
  setText(byId("versus"), score.draws ? `${line} (${draws})` : line);
  byId("versus").hidden = false;
  setText(byId("versus-in-brief"), gettext("So far: %(wins)s × %(losses)s", score));
}

let askedWhen = "";
/** @param {import("./contract.js").Snapshot} snapshot */
function refresh(snapshot) {
  if (snapshot.status !== askedWhen) showScore(snapshot);
  askedWhen = snapshot.status;
}

table.subscribe(refresh);
