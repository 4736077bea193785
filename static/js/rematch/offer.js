// On the result: the running score, and offering, accepting or declining a rematch.
import { cutFor } from "../deal/keep.js";
import { gettext, language } from "../i18n.js";
import { byId, enable, onPress, setText, show } from "../lib/dom.js";
import { table } from "../table/page.js";
import { playerAt, playerName } from "../table/players.js";
import { drawEvening, offerNextTable } from "./evening.js";

/** @typedef {import("../table/contract.js").Snapshot} Snapshot */

const [yes, no, link] = ["yes", "no", "link"].map((part) => byId(`rematch-${part}`));
/** The rematch's table. @type {Snapshot | null} */
let next = null;
let asked = 0;
/** False if one of these people cannot be asked. */
let possible = table.snapshot.players.every(({ bot, username }) => bot || username);

/** @type {(names: string[]) => string} */
const list = (names) => new Intl.ListFormat(language).format(names);
/** @type {(snapshot: Snapshot | null) => boolean} */
const waitingAt = (snapshot) => snapshot?.status === "open" && playerAt(snapshot, snapshot.you)?.presence === "joined";
/** It has started, or waits only for its players to reach it. @type {(snapshot: Snapshot | null) => boolean} */
const isAgreed = (snapshot) => snapshot?.status === "playing" || (snapshot?.status === "open" && snapshot.players.some(({ presence }) => presence === "away"));
/** @type {(snapshot: Snapshot) => void} */
const enter = ({ id }) => location.assign(`/m/${id}/`);

/** @param {{played: number, points: number[]}} series */
function drawScore({ played, points, evening }) {
  const { players, you } = table.snapshot;
  const sideOf = (seat) => (table.config.twoSides ? seat % 2 : seat);
  const sides = [...new Set([you ?? 0, ...points.keys()].map(sideOf))].map((side) => {
    const seats = players.map(({ seat }) => seat).filter((seat) => sideOf(seat) === side);
    const total = Math.max(...seats.map((seat) => points[seat]));
    return [list(seats.map(table.playerName)), String(total).replace(/^0\.5$|\.5$/, "½")];
  });
  const [ours, theirs] = sides;
  const line = sides.length === 2 ? `${ours[0]} ${ours[1]}\u00a0×\u00a0${theirs[1]} ${theirs[0]}` : sides.map((side) => side.join("\u00a0")).join(" · ");
  setText(byId("series-score"), gettext("Series: %(score)s", { score: line }));
  if (evening && table.snapshot.seats > 2) drawEvening(evening);
  show(byId("series-score"), played > 1);
}

/** @type {() => string} */
function news() {
  if (waitingAt(next)) {
    const missing = next.players.filter(({ presence }) => presence !== "joined");
    return missing.length ? gettext("Waiting for %(names)s…", { names: list(missing.map(({ seat }) => playerName(next, seat))) }) : "";
  }
  if (next?.status === "open") return next.creator === next.you ? "" : gettext("%(name)s wants a rematch!", { name: playerName(next, next.creator) });
  const reasons = { declined: gettext("The rematch was declined."), expired: gettext("The rematch offer ran out."), aborted: gettext("The rematch was called off.") };
  return reasons[next?.outcome?.reason] ?? "";
}

function draw() {
  const open = next?.status === "open";
  const offered = open && next.creator !== next.you;
  const began = Boolean(next) && next.players.filter(({ presence }) => presence === "joined").length === next.seats;
  setText(byId("rematch-news"), began ? "" : news());
  setText(yes, offered ? gettext("Accept") : gettext("Rematch"));
  setText(no, offered ? gettext("Decline") : gettext("Cancel"));
  if (began) link.href = `/m/${next.id}/`;
  const hadFocus = document.activeElement === yes;
  show(no, open && next.you !== null);
  if (hadFocus && waitingAt(next)) no.focus();
  show(yes, table.snapshot.you !== null && possible && !began && !waitingAt(next));
  show(link, began);
  if (offerNextTable(next)) for (const button of [yes, no]) show(button, false);
}

/** @param {Snapshot | null} latest */
function take(latest) {
  const before = next;
  if (latest && latest.id === before?.id && latest.version < before.version) return;
  next = latest;
  if (waitingAt(before) && isAgreed(next)) return enter(next);
  const said = byId("rematch-news").textContent;
  draw();
  if (news() && news() !== said) table.announce(news());
  if (next?.status === "open" && next.id !== before?.id && next.creator !== next.you) {
    show(byId("result"), true);
    table.sound("turn");
  }
}

async function refresh() {
  const turn = ++asked;
  const series = await table.api("rematch/").catch(() => null);
  if (!series || turn !== asked) return;
  possible = series.possible;
  drawScore(series);
  take(series.rematch);
}

/** @param {() => Promise<void>} work */
async function attempt(work) {
  enable(yes, false);
  await work().catch((error) => {
    setText(byId("rematch-news"), error.message);
    table.announce(error.message);
  });
  enable(yes, true);
}

async function ask() {
  // At a card table the cut is chosen only once this page has been told the new seed's hash.
  let rematch = await table.api("rematch/", { join: !table.config.dealt, wait: true });
  if (rematch.status === "open" && !waitingAt(rematch)) rematch = await table.api(`../${rematch.id}/join/`, { cut: cutFor(rematch), wait: true });
  // A larger company waits in the new table's room, where a seat that is declined can be filled.
  if (rematch.status !== "open" || isAgreed(rematch) || rematch.seats > 2) return enter(rematch);
  take(rematch);
  // The other player may have said yes while that answer was on its way.
  if (isAgreed(next)) return enter(next);
  await refresh();
}

onPress(yes, () => attempt(ask));
onPress(no, () => attempt(async () => take(await table.api(`../${next.id}/leave/`, {}))));
table.on("rematch", refresh);
// A nudge can be lost, and the pong comes every few seconds.
table.on("pong", () => next?.status === "open" && refresh());
table.on("link", ({ state }) => state === "online" && refresh());
draw();
show(byId("rematch"), true);
refresh();
