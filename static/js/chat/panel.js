// The chat tab. It asks the table's socket for the history on each connection, and then hears what is said.
import { gettext } from "../i18n.js";
import { byId, element, setText, show } from "../lib/dom.js";
import { table } from "../table/page.js";
import { say } from "../table/status.js";
import { sayAtSeat } from "./talk.js";
import { notice, startFrom } from "./unread.js";

/** @typedef {{id: number, username: string, real_name?: string, phrase: string | null, text: string, at: string}} Message */

const NEAR_THE_END_PX = 80;
const [panel, lines, log, error] = ["panel-chat", "chat-lines", "chat-log", "chat-error"].map(byId);
const field = /** @type {HTMLInputElement | null} */ (byId("chat-text"));
const toggle = /** @type {HTMLInputElement} */ (byId("chat-on"));
/** Whether the history on show was asked for as a player. Null until it is, on this connection. */
let askedSeated = null;
/** Text that is on its way. If it is refused, it goes back into the field. */
let unsent = "";

/** @type {(message: Message) => boolean} */
const isOwn = ({ username }) => username === panel.dataset.user;
const toTheEnd = () => (lines.scrollTop = lines.scrollHeight);

/** @param {Message} message */
function row(message) {
  const { id, username, text, at } = message;
  const words = element("span", { title: new Date(at).toLocaleString(document.documentElement.lang) }, element("strong", {}, message.real_name ?? message.nickname ?? username), element("bdi", {}, text));
  const item = element("li", { "data-id": id, "data-own": isOwn(message) }, words);
  if (isOwn(message)) return item;
  const href = `/u/${encodeURIComponent(username)}/report/?match=${table.snapshot.id}&message=${id}`;
  const label = gettext("Report or block %(name)s", { name: username });
  // In a tab of its own, since the clock may be running.
  const report = element("a", { class: "button quiet icon", href, target: "_blank", title: label, "aria-label": label });
  report.append(byId("quit").querySelector("svg").cloneNode(true));
  item.append(report);
  return item;
}

/** @param {string} name Someone whom the player has blocked, and who spoke here. */
function hiddenNote(name) {
  const href = `/u/${encodeURIComponent(name)}/report/?match=${table.snapshot.id}`;
  const report = element("a", { href, target: "_blank" }, gettext("Report %(name)s", { name }));
  return element("p", {}, gettext("What %(name)s said is hidden, because you blocked them.", { name }), " ", report);
}

/** @param {string} detail */
function fail(detail) {
  setText(error, detail);
  show(error, true);
  if (field && !field.value) field.value = unsent;
  unsent = "";
}

/** @param {object} message */
function send(message) {
  show(error, false);
  if (!table.send(message)) fail(gettext("The server did not answer. Try again."));
}

table.on("snapshot", ({ you }) => {
  if (askedSeated !== (you !== null) && table.send({ type: "chat" })) askedSeated = you !== null;
});
table.on("link", ({ state }) => {
  if (state === "online") return;
  askedSeated = null;
  if (unsent) fail(gettext("The server did not answer. Try again."));
});
table.on("chat_error", ({ detail }) => {
  fail(detail);
  if (panel.hidden) say(detail); // table talk is sent with the panel closed
});

table.on("chat", ({ on, room, messages, blocked = [] }) => {
  const rooms = { players: gettext("Only the players read this."), spectators: gettext("Only the spectators read this.") };
  toggle.checked = on;
  setText(byId("chat-room"), on ? rooms[room] : gettext("The chat is off. Nobody’s messages reach you."));
  show(byId("chat-composer"), on);
  byId("chat-blocked").replaceChildren(...blocked.map(hiddenNote));
  log.replaceChildren(...messages.map(row));
  startFrom(messages.filter((message) => !isOwn(message)).map(({ id }) => id));
  toTheEnd();
});

table.on("said", (message) => {
  if (log.querySelector(`[data-id="${message.id}"]`)) return;
  const following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < NEAR_THE_END_PX;
  log.append(row(message));
  if (following || isOwn(message)) toTheEnd();
  const atSeat = sayAtSeat(message);
  if (!isOwn(message)) notice(message, atSeat);
  else if (!message.phrase) unsent = "";
});

new ResizeObserver(toTheEnd).observe(lines);
toggle.addEventListener("change", () => send({ type: "chat", on: toggle.checked }));
byId("chat-phrases").addEventListener("click", ({ target }) => target.matches("button") && send({ type: "say", phrase: target.value }));
byId("chat-form")?.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!field.value.trim()) return;
  unsent = field.value;
  field.value = "";
  send({ type: "say", text: unsent });
});
