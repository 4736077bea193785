// @ts-check
// The call to the table: a bar across the top of any page, with a sound. A match that was arranged takes the player there.
import { byId, onPress, setText, show } from "../lib/dom.js";
import { shield } from "../lib/shield.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {{id: string, url: string, reason: string, title: string, detail: string, take: boolean}} Call As in matches/lobby/calls.py. */

const TABLES_REMEMBERED = 20;
const bar = byId("call");
/** @type {Call[]} */
let calls = [];
/** @type {Call | undefined} */
let shown;

/** @type {(list: string) => string[]} */
const listed = (list) => recall(`calls:${list}`)?.split(" ") ?? [];
/** @type {(list: string, item: string) => void} */
const note = (list, item) => remember(`calls:${list}`, [item, ...listed(list).filter((other) => other !== item)].slice(0, TABLES_REMEMBERED).join(" "));
/** @type {(call: Call) => string} */
const nameOf = ({ id, reason }) => `${id}:${reason}`;

/** Nobody is taken from a match in play, or from something that they are typing. */
function isBusy() {
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector("textarea:focus, input:focus:not([type=checkbox], [type=radio])"));
  return document.hidden || Boolean(field?.value) || Boolean(document.querySelector("#quit:not([hidden])"));
}

/** @param {Call} call */
function ring(call) {
  byId("call-go").setAttribute("href", call.url);
  setText(byId("call-title"), call.title);
  setText(byId("call-detail"), call.detail);
  shield(bar);
  if (listed("rung").includes(nameOf(call))) return;
  note("rung", nameOf(call));
  import("../table/sounds.js").then(({ sound }) => sound("start"));
}

/** Those closed on this page, for a browser that stores nothing. @type {Set<string>} */
const closed = new Set();

function draw() {
  // Only once for each table, or the Back button could never leave it.
  const fetching = calls.find(({ id, take }) => take && !listed("visited").includes(id));
  if (fetching && !isBusy()) {
    note("visited", fetching.id);
    if (listed("visited").includes(fetching.id)) return location.assign(fetching.url);
  }
  const before = shown;
  shown = calls.find((call) => !closed.has(nameOf(call)) && !listed("closed").includes(nameOf(call)));
  show(bar, shown);
  if (shown && (!before || nameOf(before) !== nameOf(shown))) ring(shown);
}

/** @param {Call[]} latest The most urgent first. */
export function showCalls(latest) {
  calls = latest;
  draw();
}

const here = byId("table")?.dataset.match;
if (here) note("visited", here);
onPress(byId("call-close"), () => {
  if (!shown) return;
  shield(bar);
  closed.add(nameOf(shown));
  // A clock that is running calls again on the next page.
  if (shown.reason === "invited" || shown.reason === "ready") note("closed", nameOf(shown));
  draw();
});
