// @ts-check
// Sends what the player did on an earlier visit that never reached the server, or says that it is too late.
import { gettext } from "../i18n.js";
import { outbox, table } from "./page.js";
import { isControl } from "./record.js";
import { say } from "./status.js";

/** @typedef {import("./contract.js").Entry} Entry */

/** @type {(entry: Entry) => boolean} */
const changesTurn = ({ action }) => action === "accept:takeback" || !(isControl(action) || table.config.calls.includes(action));

/** @param {{seq: number, action: string}} unsent */
async function resume({ seq, action }) {
  /** @type {Entry[]} */
  const since = seq < (table.snapshot.seq ?? 0) ? (await table.api(`log/?cursor=${seq}`)).results : [];
  if (since.some((entry) => entry.seat === table.snapshot.you && entry.action === action)) {
    outbox.forget({ seq, action });
  } else if (table.snapshot.status === "playing" && !since.some(changesTurn)) {
    outbox.send(seq, action);
  } else {
    outbox.forget({ seq, action });
    say(gettext("What you played offline was not sent in time: the game has moved on."));
  }
}

// If the log cannot be read now, the action stays for the next visit.
for (const unsent of outbox.kept()) resume(unsent).catch(() => {});
