// Playing by words: typed moves, and the position and clocks read out on request.
import { gettext } from "../i18n.js";
import { formatTime } from "./clock.js";
import { byId, onPress, setText } from "./dom.js";
import { table } from "./page.js";
import { openPanel } from "./panels.js";
import { plates, script, stage } from "./stage.js";

const field = /** @type {HTMLInputElement} */ (byId("typed-move"));

/** @param {string} text */
function answer(text) {
  setText(byId("typed-answer"), text);
  table.announce(text);
}

function readClocks() {
  const { clock, players } = table.snapshot;
  const timed = clock ? players.filter(({ seat }) => plates.clocks.remaining(seat) !== null) : [];
  return timed.map(({ seat }) => `${table.playerName(seat)}: ${formatTime(plates.clocks.remaining(seat), clock.kind)}.`);
}

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = field.value.trim();
  if (!text) return;
  stage.goTo(Infinity);
  if (!table.snapshot.legal.length) return answer(gettext("Wait for your turn."));
  const action = stage.view.parseTyped(text);
  if (!action) {
    field.select();
    return answer(gettext("“%(text)s” is not one move that you can make now.", { text }));
  }
  field.value = "";
  answer("");
  if (stage.view.playTyped) stage.view.playTyped(action);
  else stage.play(action);
});

onPress(byId("read-position"), () => answer([stage.view.readPosition(), ...readClocks()].join(" ")));
onPress(byId("skip-to-typing"), () => {
  openPanel("panel-options");
  field.focus();
});
setText(byId("typing-example"), script.typingExample?.() ?? "");
