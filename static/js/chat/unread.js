// What shows of the chat while it is out of sight: a count, and each new line for a moment.
import { ngettext } from "../i18n.js";
import { byId, element } from "../lib/dom.js";
import { table } from "../table/page.js";
import { openPanel } from "../table/panels.js";
import { recall, remember } from "../lib/storage.js";

const BUBBLE_MS = 5000;
const KEY = `chat-read:${table.snapshot.id}`;
const panel = byId("panel-chat");
const opener = byId("open-panels");
const bubble = element("p", { class: "chat-bubble", "aria-hidden": "true", hidden: true });
const description = element("span", { id: "chat-unread", hidden: true });
/** The ids of other people's messages. @type {number[]} */
let heard = [];
let readUpTo = Number(recall(KEY));
let fading = 0;

function draw() {
  if (!panel.hidden && !document.hidden && heard.length) {
    readUpTo = Math.max(...heard);
    remember(KEY, String(readUpTo));
    bubble.hidden = true;
  }
  const n = heard.filter((id) => id > readUpTo).length;
  description.textContent = n ? ngettext("%(n)s unread message", "%(n)s unread messages", n, { n }) : "";
  for (const button of [opener, byId("open-chat"), byId("panel-chat-tab")]) {
    button.setAttribute("aria-describedby", description.id);
    if (n) button.dataset.unread = n > 9 ? "9+" : String(n);
    else delete button.dataset.unread;
  }
}

/** @param {number[]} ids */
export function startFrom(ids) {
  heard = ids;
  draw();
}

/**
 * @param {{id: number, username: string, real_name?: string, text: string}} message
 * @param {boolean} [inSight] The game shows it at its author's seat.
 */
export function notice({ id, username, nickname = username, real_name: name = nickname, text }, inSight = false) {
  heard.push(id);
  table.announce(`${name}: ${text}`);
  bubble.replaceChildren(element("strong", {}, name), " ", element("bdi", {}, text));
  bubble.hidden = inSight;
  clearTimeout(fading);
  fading = setTimeout(() => (bubble.hidden = true), BUBBLE_MS);
  draw();
}

byId("table").append(bubble, description);
panel.addEventListener("panelshown", draw);
document.addEventListener("visibilitychange", draw);
opener.addEventListener("click", () => opener.dataset.unread && byId("panels").hasAttribute("data-open") && openPanel(panel.id));
