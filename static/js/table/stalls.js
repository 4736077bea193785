// @ts-check
// At a card table with no clock, the others may have a turn played for whoever keeps them waiting.
import { byId, onPress, show } from "../lib/dom.js";
import { table } from "./page.js";
import { say } from "./status.js";

const button = byId("claim-turn");
/** The device's own date may be wrong. */
const serverAhead = table.config.now * 1000 - Date.now();
let timer = 0;

/** @param {import("./contract.js").Snapshot} snapshot */
function draw({ claim_turn_at: at }) {
  clearTimeout(timer);
  const wait = at ? at * 1000 - Date.now() - serverAhead : Infinity;
  show(button, wait <= 0);
  if (at && wait > 0) timer = setTimeout(() => show(button, true), wait);
}

if (button) {
  table.subscribe(draw);
  onPress(button, () => table.api("actions/", { seq: table.snapshot.seq, action: "claim:turn" }).then(table.receive, (/** @type {Error} */ error) => say(error.message)));
}
