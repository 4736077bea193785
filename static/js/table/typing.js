// Playing by words: typed moves, and the position and clocks read out on request.
import { gettext } from "../i18n.js";
import { spokenTime } from "./clock.js";
import { byId, focusGame, onPress, setText } from "../lib/dom.js";
import { table } from "./page.js";
import { closePanels, openPanel } from "./panels.js";
import { plates, script, stage } from "./stage.js";

const field = /** @type {HTMLInputElement} */ (byId("typed-move"));

/** @param {string} text */
function answer(text) {
  setText(byId("typed-answer"), text);
  table.announce(text);
}

function readClocks() {
  const { clock, players } = table.snapshot;
  const timed = clock ? players.filter(({ seat }) => plates.clocks.remaining(seat) !== null && (clock.kind !== "turn" || plates.clocks.isRunning(seat))) : [];
  return timed.map(({ seat }) => `${table.playerName(seat)}: ${spokenTime(plates.clocks.remaining(seat))}.`);
}

const readTable = () => answer([stage.view.readPosition(), ...readClocks()].join(" "));

function readLastMove() {
  const shown = stage.moment(stage.ply);
  answer(shown.last ? stage.view.describe(shown.last, shown) : gettext("No moves yet."));
}

function startTyping() {
  openPanel("panel-options");
  field.focus();
}

/** Single letters, so they work only while the focus is in the game. @type {Record<string, () => void>} */
const SHORTCUTS = { p: readTable, l: readLastMove, t: () => answer(readClocks().join(" ") || gettext("No clock")), m: startTyping };

byId("game").addEventListener("keydown", (event) => {
  const shortcut = SHORTCUTS[event.key.toLowerCase()];
  if (!shortcut || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  shortcut();
});

field.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  closePanels();
  focusGame();
});

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = field.value.trim();
  if (!text) return;
  if (text === "?") {
    field.value = "";
    return readTable();
  }
  stage.goTo(Infinity);
  if (!table.snapshot.legal.length) return answer(gettext("Wait for your turn."));
  const action = stage.view.parseTyped(text);
  if (!action) {
    field.select();
    return answer(gettext("“%(text)s” is not a move that you can make now, or it fits more than one.", { text }));
  }
  field.value = "";
  answer("");
  if (stage.view.playTyped) stage.view.playTyped(action);
  else stage.play(action);
});

onPress(byId("read-position"), readTable);
onPress(byId("skip-to-typing"), startTyping);
setText(byId("typing-example"), script.typingExample?.() ?? "");
