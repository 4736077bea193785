// Resigning, making offers, the hint, flip and mute. A button that cannot be used now keeps its place.
import { gettext } from "../i18n.js";
import { byId, enable, onPress, setText, show } from "../lib/dom.js";
import { table } from "./page.js";
import { isPlaying } from "./players.js";
import { hasEnded } from "./record.js";
import { isMuted, setMuted } from "./sounds.js";
import { stage } from "./stage.js";
import { ask, say, withdraw } from "./status.js";

/** @type {(action: string) => boolean} */
const may = (action) => table.snapshot.controls.includes(action);

function draw() {
  const { legal, options, players, rated, status, you } = table.snapshot;
  const seated = status === "playing" && isPlaying(table.snapshot);
  show(byId("quit"), seated);
  show(byId("offer-draw"), seated && !table.config.dealt);
  show(byId("offer-takeback"), seated && !table.config.dealt && !rated && !options.touch_move);
  show(byId("hint"), seated && players.every((player) => player.bot || player.seat === you));
  show(byId("flip"), stage.view?.flip && (!table.config.dealt || hasEnded(table.snapshot)));
  enable(byId("flip"), !table.config.dealt || stage.ply !== null);
  enable(byId("hint"), legal.some((action) => !stage.view?.idle?.includes(action)) && stage.ply === null);
  setText(byId("quit").lastElementChild, may("abort") ? gettext("Abort") : gettext("Resign"));
  if (!seated) withdraw("confirm");
  for (const kind of ["draw", "takeback"]) enable(byId(`offer-${kind}`), may(`offer:${kind}`));
}

/**
 * @param {string} action
 * @param {string} text
 * @param {string} yes
 */
function confirmThen(action, text, yes) {
  ask("confirm", { text, yes: [yes, () => table.act(action)], no: [gettext("Play on"), () => {}], focus: true });
}

async function hint() {
  const { ply } = table.snapshot;
  say(gettext("Thinking of a hint…"));
  try {
    const { action } = await table.api("hint/");
    if (table.snapshot.ply !== ply || stage.ply !== null) return;
    say("");
    stage.view.showHint(action);
  } catch (error) {
    say(error.message);
  }
}

onPress(byId("quit"), () => {
  if (may("abort")) confirmThen("abort", gettext("Abort? Nobody wins."), gettext("Yes"));
  else confirmThen("resign", gettext("Resign this match?"), gettext("Resign"));
});
onPress(byId("offer-draw"), () => confirmThen("offer:draw", gettext("Offer a draw?"), gettext("Offer")));
onPress(byId("offer-takeback"), () => table.act("offer:takeback"));
onPress(byId("hint"), hint);
onPress(byId("flip"), () => stage.flip());

const soundSwitch = /** @type {HTMLInputElement} */ (byId("sound"));
soundSwitch.checked = !isMuted();
soundSwitch.addEventListener("change", () => {
  setMuted(!soundSwitch.checked);
  table.sound("move");
});

stage.onDraw(draw);
