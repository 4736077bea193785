// @ts-check
// Chat on the game itself: a row of the game's own banter, and what a player says shown at their seat.

import { byId } from "../lib/dom.js";
import { table } from "../table/page.js";
import { stage } from "../table/stage.js";

const row = byId("table-talk");
let chatting = false;

function draw() {
  if (!row) return;
  const { status, you } = table.snapshot;
  const slot = stage.view?.talkSlot;
  if (slot && row.parentElement !== slot) slot.append(row);
  row.hidden = !slot || !chatting || you === null || status !== "playing";
}

/**
 * Shows a line at its author's seat, where the game draws one.
 * @param {{username: string, text: string}} message
 * @returns {boolean} Whether it did.
 */
export function sayAtSeat({ username, text }) {
  /** @type {import("../table/contract.js").Player[]} */
  const players = table.snapshot.players;
  const author = players.find((player) => player.username === username);
  if (!author || !stage.view?.speak || table.snapshot.status !== "playing") return false;
  stage.view.speak(author.seat, text);
  return true;
}

row?.addEventListener("click", ({ target, detail }) => {
  if (target instanceof HTMLButtonElement && detail < 2) table.send({ type: "say", phrase: target.value });
});
table.on("chat", (/** @type {{on: boolean}} */ { on }) => {
  chatting = on;
  draw();
});
stage.onDraw(draw);
