// The lesson page: which step is open, and the words around its table. The address names the step.
import { gettext } from "../i18n.js";
import { announce } from "../table/announce.js";
import { byId, enable, onPress, setText } from "../lib/dom.js";
import { sound } from "../table/sounds.js";
import { StepTable } from "./step.js";

const FINISH = "tips";
const { steps, url } = JSON.parse(byId("lesson-data").textContent);
const page = byId("lesson");
/** @type {import("../table/contract.js").GameScript} */
let script;

let index = 0;
/** @type {StepTable | null} */
let table = null;

/** @param {"waiting" | "asking" | "solved" | "failed" | "finished"} phase */
function enter(phase) {
  page.dataset.phase = phase;
  byId("hint").hidden = !["waiting", "asking"].includes(phase);
  byId("continue").hidden = phase !== "solved";
  byId("retry").hidden = phase !== "failed";
  byId("finish").hidden = phase !== "finished";
  enable(byId("hint"), phase === "asking");
  byId("progress").value = index + Number(phase === "solved");
}

/** @param {string} text */
function say(text) {
  setText(byId("said"), text);
  announce(text);
}

/** @type {import("./step.js").Coach} */
const coach = {
  say,
  wait() {
    say("");
    enter("waiting");
  },
  ask(goal) {
    setText(byId("goal"), goal);
    announce(goal);
    enter("asking");
  },
  praise() {
    setText(byId("idea"), steps[index].praise);
    setText(byId("goal"), gettext("Step done!"));
    enter("solved");
    sound("start");
    byId("continue").focus();
  },
  fail(text) {
    say(text);
    enter("failed");
  },
};

/** @param {number} wanted One past the last step is the tips. */
function open(wanted) {
  index = wanted;
  const step = steps[index];
  table?.close();
  history.replaceState(null, "", `#${step?.key ?? FINISH}`);
  setText(byId("count"), `${Math.min(index + 1, steps.length)}/${steps.length}`);
  enable(byId("previous"), index > 0);
  enable(byId("skip"), step);
  enter(step ? "waiting" : "finished");
  if (!step) return byId("finish-title").focus();
  for (const [id, text] of Object.entries({ "step-title": step.title, idea: step.idea, goal: "", said: "" })) setText(byId(id), text);
  table = new StepTable(script, byId("game"), `${url}steps/${step.key}/`, coach);
  byId("step-title").focus();
}

function openAddress() {
  const keys = [...steps.map(({ key }) => key), FINISH];
  const named = keys.indexOf(location.hash.slice(1));
  if (named >= 0 || !page.dataset.phase) open(Math.max(0, named));
}

/** @param {SubmitEvent} event */
function playTyped(event) {
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (byId("typed"));
  const text = field.value.trim();
  if (!text || page.dataset.phase !== "asking") return;
  const action = table.view.parseTyped(text);
  if (!action) return say(gettext("“%(text)s” is not a move that you can make now, or it fits more than one.", { text }));
  field.value = "";
  if (table.view.playTyped) table.view.playTyped(action);
  else table.act(action);
}

function toggleTyping() {
  const opening = byId("typing").hidden;
  byId("typing").hidden = !opening;
  byId("open-typing").setAttribute("aria-expanded", String(opening));
  if (opening) byId("typed").focus();
}

import(page.dataset.script).then((loaded) => {
  script = loaded;
  onPress(byId("previous"), () => open(index - 1));
  onPress(byId("skip"), () => open(index + 1));
  onPress(byId("continue"), () => open(index + 1));
  onPress(byId("retry"), () => open(index));
  onPress(byId("hint"), () => table.hint());
  onPress(byId("open-typing"), toggleTyping);
  onPress(byId("read-position"), () => table?.attempt && say(table.view.readPosition()));
  byId("typing").addEventListener("submit", playTyped);
  byId("typed").setAttribute("placeholder", script.typingExample?.() ?? "");
  addEventListener("hashchange", openAddress);
  openAddress();
});
