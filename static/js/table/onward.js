// After a correspondence move, straight on to the next game where it is the player's turn.
import { byId, show } from "../lib/dom.js";
import { table } from "./page.js";
import { isControl } from "./record.js";
import { stage } from "./stage.js";
import { recall, remember } from "../lib/storage.js";

/** Long enough to see the move land. */
const GLANCE_MS = 350;
const choice = /** @type {HTMLInputElement} */ (byId("go-onward"));

/** A turn at cards may take several actions, and leave a call to make after it. */
function isDone() {
  const { legal, status, to_act, you } = table.snapshot;
  return status === "playing" && !to_act.includes(you) && legal.every((action) => stage.view?.idle?.includes(action));
}

function isBusy() {
  const reading = stage.ply !== null || document.querySelector("#table[data-planning], #status[data-kind=question]");
  return reading || document.activeElement.matches("textarea, #chat-text");
}

/** @param {import("./contract.js").Entry} entry */
async function goOn(entry) {
  if (!choice.checked || isControl(entry.action) || !isDone()) return;
  const next = table.api(`/api/v1/me/next/?after=${table.snapshot.id}`).catch(() => null);
  await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  const url = (await next)?.url;
  await stage.view.settled?.();
  if (url && choice.checked && isDone() && !isBusy()) location.assign(url);
}

choice.checked = recall("onward") !== "off";
choice.addEventListener("change", () => remember("onward", choice.checked ? "on" : "off"));
table.on("confirmed", goOn);
table.subscribe(({ status, to_act, you }) => {
  const myTurn = status === "playing" && to_act.includes(you);
  show(byId("onward"), myTurn);
  show(byId("next-game"), !myTurn);
});
