// @ts-check
// An evening at a private card table: its running score, and the way to its next table.
import { cutFor } from "../deal/keep.js";
import { gettext } from "../i18n.js";
import { byId, onPress, setText, show } from "../lib/dom.js";
import { table } from "../table/page.js";

/** @param {{name: string, wins: number}[]} tally */
export function drawEvening(tally) {
  const score = tally.map(({ name, wins }) => `${name}\u00a0${wins}`).join(" · ");
  setText(byId("series-score"), gettext("Tonight: %(score)s", { score }));
}

/**
 * @param {import("../table/contract.js").Snapshot | null} next The table that follows this one.
 * @returns {boolean} Whether it is an open one where this player can just go and sit, or sits already.
 */
export function offerNextTable(next) {
  const { you } = table.snapshot;
  const kept = next?.players.some(({ seat, presence }) => seat === next.you && presence !== "joined");
  const free = next?.status === "open" && next.players.length < next.seats && !kept;
  const button = byId("evening-next");
  setText(button, free ? gettext("Go to the next table") : gettext("Another, with whoever comes"));
  button.classList.toggle("primary", free);
  show(button, table.config.evening && (free || (you !== null && (!next || next.status === "aborted"))));
  return table.config.evening && free;
}

onPress(byId("evening-next"), async () => {
  try {
    const watching = table.snapshot.you === null;
    const next = watching ? (await table.api("rematch/")).rematch : await table.api("evening/", {});
    // If the last seat has just gone, the table's own page says so.
    if (!watching) await table.api(`../${next.id}/join/`, { cut: cutFor(next), wait: true }).catch(() => null);
    location.assign(`/m/${next.id}/`);
  } catch (error) {
    setText(byId("rematch-news"), /** @type {Error} */ (error).message);
  }
});
