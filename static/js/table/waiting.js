// The waiting room: who has come, and joining, leaving and choosing a partner.
import { cutFor } from "../deal/keep.js";
import { gettext, language, ngettext } from "../i18n.js";
import { byId, element, focusGame, onPress, setText, show } from "../lib/dom.js";
import { drawHost, listenToHost } from "./host.js";
import { isLooking } from "./looking.js";
import { table } from "./page.js";
import { drawName, shownRating } from "./plates.js";
import { faceOf, levelName, playerAt } from "./players.js";
// The game is mounted first, so that it can take the focus when the room closes.
import "./stage.js";

/** @typedef {import("./contract.js").Snapshot} Snapshot */
/** @typedef {import("./contract.js").Player} Player */

const { config } = table;
const RETURN_EVERY_MS = 1000;
let joining = false;
let leaving = false;

/** @type {(snapshot: Snapshot) => boolean} */
function canJoin(snapshot) {
  const me = playerAt(snapshot, snapshot.you);
  return me ? me.presence !== "joined" : snapshot.players.length < snapshot.seats;
}

/**
 * @param {string} route
 * @param {object} body
 */
async function request(route, body) {
  show(byId("room-error"), false);
  try {
    const snapshot = await table.api(route, body);
    if (snapshot?.id) table.receive(snapshot);
  } catch (error) {
    setText(byId("room-error"), error.message);
    show(byId("room-error"), true);
  }
}

/** @param {string} [partner] */
async function join(partner) {
  if (joining) return;
  joining = true;
  await request("join/", { cut: cutFor(table.snapshot), partner, wait: true });
  joining = false;
}

/** @type {(snapshot: Snapshot, player: Player) => Player[]} */
const partnersOf = ({ players }, player) => players.filter((other) => other !== player && other.party === player.party);

/** For someone with no face. A bot's is drawn by the stylesheet. @type {(player: Player, name: string) => HTMLElement} */
const initialOf = ({ bot }, name) => element("span", { class: bot ? "avatar robot" : "avatar", "aria-hidden": "true" }, bot ? "" : [...name.replace("~", "")][0]);

/**
 * @param {Snapshot} snapshot
 * @param {Player} player
 */
function seatRow(snapshot, player) {
  const name = table.playerName(player.seat);
  const partners = partnersOf(snapshot, player);
  const notes = [
    player.seat === snapshot.you && gettext("you"),
    player.nickname && gettext("guest"),
    typeof player.rating === "number" && shownRating(player),
    player.bot && (player.character?.rating ?? levelName(player.level)),
    { invited: gettext("invited"), held: gettext("on the way"), away: gettext("away from the table") }[player.presence],
    partners.length && gettext("partner: %(names)s", { names: partners.map(({ seat }) => table.playerName(seat)).join(", ") }),
  ];
  const words = element("span", { class: "room-name" }, element("strong"), element("small", { class: "muted" }, notes.filter(Boolean).join(" · ")));
  drawName(words.children[0], snapshot, player.seat);
  const picture = faceOf(player) ? element("img", { class: "avatar", src: faceOf(player), alt: true }) : initialOf(player, name);
  const row = element("li", { "data-presence": player.presence }, picture, words);
  const mayAsk = config.twoSides && config.mayPlay && (snapshot.you !== null || canJoin(snapshot));
  const hasRoom = partners.length + 1 < snapshot.seats / 2 && !partners.some(({ seat }) => seat === snapshot.you);
  if (mayAsk && hasRoom && player.username && player.seat !== snapshot.you) {
    const label = gettext("Team up with %(name)s", { name });
    row.append(element("button", { type: "button", class: "button small", value: player.username, "aria-label": label }, gettext("Team up")));
  } else if (player.seat === snapshot.you && partners.length) {
    // Naming oneself as partner withdraws the wish.
    row.append(element("button", { type: "button", class: "button small", value: player.username }, gettext("Leave it to the lot")));
  }
  return row;
}

/**
 * One row for them all, so that nine empty chairs do not push the link off a phone's screen.
 * @param {number} n
 */
function freeSeatsRow(n) {
  const chairs = element("span", { class: "room-chairs" }, ...Array.from({ length: n }, () => element("span", { class: "avatar" })));
  return element("li", { "data-presence": "free" }, chairs, element("span", { class: "muted" }, ngettext("%(n)s free seat", "%(n)s free seats", n, { n })));
}

/** @param {Snapshot} snapshot */
function drawSeats(snapshot) {
  const list = byId("room-seats");
  const focused = /** @type {HTMLButtonElement} */ (list.querySelector(":focus"));
  const free = snapshot.seats - snapshot.players.length;
  list.replaceChildren(...snapshot.players.map((player) => seatRow(snapshot, player)), free ? freeSeatsRow(free) : "");
  if (focused) ([...list.querySelectorAll("button")].find(({ value }) => value === focused.value) ?? list).focus();
}

/** @param {Snapshot} snapshot */
function headline(snapshot) {
  const missing = snapshot.seats - snapshot.players.filter(({ presence }) => presence === "joined").length;
  if (playerAt(snapshot, snapshot.you)?.presence === "invited" && snapshot.creator !== null) {
    return gettext("%(name)s challenges you!", { name: table.playerName(snapshot.creator) });
  }
  const awaited = snapshot.players.filter(({ presence }) => presence !== "joined");
  if (awaited.some(({ presence, seat }) => presence === "away" && seat === snapshot.you)) return gettext("The table is waiting for you!");
  if (awaited.length === missing && !awaited.some(({ seat }) => seat === snapshot.you)) {
    const names = new Intl.ListFormat(language).format(awaited.map(({ seat }) => table.playerName(seat)));
    return gettext("Waiting for %(names)s to come to the table. No clock runs until then.", { names });
  }
  return ngettext("Waiting for %(missing)s more player", "Waiting for %(missing)s more players", missing, { missing });
}

/**
 * @param {Snapshot} snapshot
 * @param {Snapshot} [previous]
 */
function draw(snapshot, previous) {
  if (snapshot.status !== "open") {
    show(byId("room"), false);
    if (previous?.status === "open" && document.activeElement === document.body) focusGame();
    return;
  }
  if (previous?.version === snapshot.version && previous.you === snapshot.you) return;
  const me = playerAt(snapshot, snapshot.you);
  const invited = me?.presence === "invited";
  drawSeats(snapshot);
  drawHost(snapshot);
  setText(byId("room-headline"), headline(snapshot));
  setText(byId("join"), invited ? gettext("Accept") : isAway() ? gettext("I am here") : gettext("Take a seat"));
  setText(byId("leave"), invited ? gettext("Decline") : snapshot.creator === snapshot.you ? gettext("Cancel the table") : gettext("Leave the table"));
  // A guest with no nickname is asked for one on the way to a free seat.
  const asksName = config.nameless && !me && !config.joinNow && !snapshot.rated;
  show(byId("join"), config.mayPlay && !asksName && canJoin(snapshot));
  show(byId("leave"), me);
  show(byId("room-sign-in"), !config.mayPlay);
  show(byId("room-guest"), (!config.mayPlay || asksName) && !snapshot.rated && canJoin(snapshot));
  show(byId("room-share"), me && !invited && !snapshot.players.some(({ presence }) => presence === "away"));
  show(byId("room-bot"), me && snapshot.creator === me.seat && !snapshot.rated && snapshot.players.length < snapshot.seats);
  if (previous?.you != null && !me && !leaving) {
    setText(byId("room-error"), gettext("The host has freed your seat."));
    show(byId("room-error"), true);
  }
  if (previous && snapshot.players.length > previous.players.length) table.sound("turn");
  if (!previous && canJoin(snapshot) && config.mayPlay && (me?.presence === "held" || config.joinNow)) join();
}

const isAway = () => table.snapshot.status === "open" && playerAt(table.snapshot, table.snapshot.you)?.presence === "away";

/** A player who was elsewhere when the table filled takes the seat again by looking at it. */
function comeBack() {
  if (isAway() && isLooking()) join();
}

async function copyLink() {
  const field = /** @type {HTMLInputElement} */ (byId("room-link"));
  field.select();
  // The clipboard API exists only over HTTPS, and phones on a home network come by plain HTTP.
  const copied = await (navigator.clipboard?.writeText(field.value).then(() => true, () => false) ?? document.execCommand("copy"));
  if (!copied) return;
  setText(byId("copy-link"), gettext("Copied!"));
  table.announce(gettext("Copied!"));
}

table.subscribe(draw);
table.on("looking", comeBack);
setInterval(comeBack, RETURN_EVERY_MS);
comeBack();
table.on("link", ({ state }) => show(byId("room-offline"), state !== "online"));
onPress(byId("join"), () => join());
onPress(byId("leave"), async () => {
  leaving = true;
  await request("leave/", {});
  leaving = false;
});
onPress(byId("add-bot"), () => request("bots/", { level: Number(byId("bot-level").value) }));
listenToHost(request);
onPress(byId("copy-link"), copyLink);
show(byId("share-link"), navigator.share);
onPress(byId("share-link"), () => navigator.share({ title: document.title, url: byId("room-link").value }).catch(() => {}));
byId("room-seats").addEventListener("click", (event) => event.target.matches("button") && join(event.target.value));
