// The one line under the game. It shows, first to last: a question, a lost link, a passing remark, the state of play.
import { gettext } from "../i18n.js";
import { announce } from "./announce.js";
import { byId, setText, show } from "../lib/dom.js";

const REMARK_MS = 6000;

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {[string, () => void]} yes The button's words, and what it does.
 * @property {[string, () => void]} [no]
 * @property {boolean} [focus] The player asked for it, so the focus may move there.
 */

/** The newest is the one shown. @type {Map<string, Question>} */
const questions = new Map();
const lines = { link: "", remark: "", state: "" };
let yourTurn = false;
let fading = 0;
/** Where the focus was when a question took it. @type {HTMLElement | null} */
let askedFrom = null;

const current = () => [...questions].at(-1) ?? [];

function draw() {
  const [, question] = current();
  const line = Object.keys(lines).find((name) => lines[name]);
  byId("status").dataset.kind = question ? "question" : line === "state" && yourTurn ? "turn" : (line ?? "state");
  setText(byId("status-text"), question?.text ?? lines[line] ?? "");
  for (const answer of ["yes", "no"]) {
    setText(byId(`status-${answer}`), question?.[answer]?.[0] ?? "");
    show(byId(`status-${answer}`), question?.[answer]);
  }
}

/**
 * @param {string} key Asking again under one key replaces the question.
 * @param {Question} question
 */
export function ask(key, question) {
  // A button that takes the focus is read with its question.
  if (!question.focus && questions.get(key)?.text !== question.text) announce(question.text);
  questions.set(key, question);
  draw();
  if (!question.focus) return;
  if (!byId("status").contains(document.activeElement)) askedFrom = document.activeElement;
  byId("status-yes").focus();
}

/**
 * @param {string} key
 * @returns {boolean} Whether it was still unanswered.
 */
export function withdraw(key) {
  const asked = questions.delete(key);
  draw();
  return asked;
}

/** @param {string} text Empty clears the last remark. */
export function say(text) {
  clearTimeout(fading);
  if (text) fading = setTimeout(() => say(""), REMARK_MS);
  announce(text);
  lines.remark = text;
  draw();
}

/**
 * @param {string} text
 * @param {boolean} [turn] It is this player's turn.
 */
export function setState(text, turn = false) {
  if (text === lines.state && turn === yourTurn) return;
  [lines.state, yourTurn] = [text, turn];
  draw();
}

/**
 * A second line under the state of play, for what the player should keep in mind.
 * @param {string} text
 */
export function setNote(text) {
  if (text !== byId("status-text").dataset.note) byId("status-text").dataset.note = text;
}

/** @param {{state: "online" | "offline" | "closed", why?: string}} link */
export function showLink({ state, why }) {
  if (state === "closed") {
    ask("closed", { text: why || gettext("The connection was closed."), yes: [gettext("Reload"), () => location.reload()] });
  }
  const text = state === "offline" ? gettext("You are offline. Reconnecting… Your move will be sent.") : "";
  if (text === lines.link) return;
  if (state !== "closed") announce(text || gettext("Back online."));
  lines.link = text;
  draw();
}

/** @param {"yes" | "no"} answer */
function reply(answer) {
  const [key, question] = current();
  if (!question?.[answer]) return;
  if (question.focus) askedFrom?.focus({ preventScroll: true });
  withdraw(key);
  question[answer][1]();
}

for (const answer of ["yes", "no"]) byId(`status-${answer}`).addEventListener("click", () => reply(answer));
byId("status").addEventListener("keydown", (event) => event.key === "Escape" && reply("no"));
