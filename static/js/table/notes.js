// Private notes. Every keystroke is kept in this browser until the server has it.
import { gettext } from "../i18n.js";
import { byId, setText } from "../lib/dom.js";
import { table } from "./page.js";
import { forget, recall, remember } from "../lib/storage.js";

const PAUSE_MS = 700;
const RETRY_MS = 5000;
const KEY = byId("panel-notes").dataset.draft;
const field = /** @type {HTMLTextAreaElement} */ (byId("notes"));

/** What the server held when last heard from. The draft is a change to it. */
let base = { text: "", revision: 0 };
let timer = 0;
let syncing = false;

/** @type {(words: string) => void} */
const report = (words) => setText(byId("notes-state"), words);

function keepDraft() {
  if (field.value === base.text) forget(KEY);
  else remember(KEY, JSON.stringify({ base, text: field.value }));
}

/** @param {number} wait */
function syncIn(wait) {
  clearTimeout(timer);
  timer = setTimeout(sync, wait);
}

/** Takes in what another device has saved. Where both wrote, both texts stay. */
async function pull() {
  const theirs = await table.api("note/");
  const mine = field.value;
  if (theirs.text !== base.text && !(mine !== base.text && mine.includes(theirs.text))) {
    const added = mine.startsWith(base.text) ? mine.slice(base.text.length).trim() : mine;
    field.value = theirs.text.includes(added) ? theirs.text : `${theirs.text}\n\n${added}`;
  }
  base = theirs;
}

async function push() {
  try {
    base = await table.api("note/", { text: field.value, revision: base.revision }, "PUT");
  } catch (error) {
    if (error.code !== "stale") throw error;
    await pull();
  }
}

async function sync() {
  if (syncing) return;
  syncing = true;
  try {
    await (field.value === base.text ? pull() : push());
    if (field.value !== base.text) syncIn(PAUSE_MS);
    else report(field.value ? gettext("Saved.") : "");
  } catch (error) {
    const passing = !error.code || ["unavailable", "rate_limited"].includes(error.code);
    report(passing ? gettext("No connection. What you write stays on this device and will be saved later.") : error.message);
    if (passing) syncIn(RETRY_MS);
  } finally {
    syncing = false;
    keepDraft();
  }
}

const draft = JSON.parse(recall(KEY));
if (draft) [base, field.value] = [draft.base, draft.text];
field.readOnly = false;
field.addEventListener("input", () => {
  keepDraft();
  report(gettext("Saving…"));
  syncIn(PAUSE_MS);
});
field.addEventListener("change", sync);
byId("panel-notes").addEventListener("panelshown", sync);
addEventListener("online", sync);
document.addEventListener("visibilitychange", () => field.value !== base.text && sync());
sync();
