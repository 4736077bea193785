// @ts-check
// The host's side of the waiting room: starting with who is here, and arranging the seats.
import { gettext, ngettext } from "../i18n.js";
import { byId, element, onPress, setText, show } from "../lib/dom.js";
import { table } from "./page.js";

/** @typedef {import("./contract.js").Snapshot} Snapshot */

const select = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (byId(id));
const chosen = (/** @type {string} */ id) => Number(select(id).value);

/** @param {(route: string, body: object) => Promise<void>} request */
export function listenToHost(request) {
  const send = (/** @type {string} */ route, body = {}) => request(route, { ...body, version: table.snapshot.version });
  onPress(byId("start-now"), () => send("start/"));
  onPress(byId("resize"), () => send("seats/", { seats: chosen("seat-count") }));
  onPress(byId("remove"), () => send("remove/", { seat: chosen("remove-who") }));
  onPress(byId("pair-up"), () => send("partners/", { seat: chosen("pair-one"), with_seat: chosen("pair-other") }));
}

/** @param {Snapshot} snapshot */
export function drawHost({ players, seats, you, creator, rated }) {
  const hosting = you !== null && you === creator && !rated;
  const n = players.filter(({ presence }) => presence === "joined").length;
  const counts = [...select("seat-count").options].map(({ value }) => Number(value));
  show(byId("start-now"), hosting && n > 1 && n < seats);
  show(byId("room-host"), hosting && (counts.length > 1 || players.length > 1));
  if (!hosting) return;
  const fits = counts.includes(n);
  const words = ngettext("Start with the %(n)s who is here", "Start with the %(n)s who are here", n, { n });
  setText(byId("start-now"), fits ? words : gettext("Start now, with a bot in the empty seat"));
  if (select("seat-count").dataset.seats !== String(seats)) select("seat-count").value = select("seat-count").dataset.seats = String(seats);
  offer("remove-who", players.filter(({ seat }) => seat !== you), 0);
  offer("pair-one", players, 0);
  offer("pair-other", players, 1);
  show(byId("host-seats"), counts.length > 1);
  show(byId("host-remove"), players.length > 1);
  show(byId("host-pair"), table.config.twoSides && seats > 2 && players.length > 1);
}

/**
 * Fills a list of players, keeping the one that was chosen.
 * @param {string} id
 * @param {{seat: number}[]} players
 * @param {number} otherwise
 */
function offer(id, players, otherwise) {
  const list = select(id);
  const before = list.options.length > 1 ? list.value : null;
  list.replaceChildren(...players.map(({ seat }) => element("option", { value: seat }, table.playerName(seat))));
  const kept = players.findIndex(({ seat }) => String(seat) === before);
  list.selectedIndex = kept < 0 ? Math.min(otherwise, players.length - 1) : kept;
}
