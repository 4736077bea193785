// @ts-check
// The puzzle page: one puzzle after another, or the day's.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { byId, onPress, setText, show } from "../lib/dom.js";
import { Stage } from "./stage.js";
import { ensurePlayer, share } from "./visitor.js";

/** @typedef {import("./tree.js").Frame} Frame */
/** @typedef {{rating: number, streak: number, best_streak: number, solved: boolean | null, change: number}} Standing */
/** @typedef {{id: number, position: string, rating: number, themes: string[], frame: Frame, you: Standing | null}} Puzzle */

const PAUSE_MS = 550;
const data = JSON.parse(byId("study-data").textContent ?? "");
const theme = /** @type {HTMLSelectElement | null} */ (document.getElementById("theme"));
const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/** @type {Stage} */
let stage;
/** @type {Puzzle} */
let puzzle;
/** The solver's right moves so far. @type {string[]} */
let actions = [];
/** Whether a wrong move was made, or the solution shown. */
let slipped = false;
let busy = false;

/**
 * @param {string} words
 * @param {string} [mood]
 */
function say(words, mood = "") {
  setText(byId("said"), words);
  byId("said").dataset.mood = mood;
}

/** Runs one thing at a time, and says what went wrong. @param {() => Promise<unknown>} work */
async function attempt(work) {
  if (busy) return stage?.board.rollback();
  busy = true;
  try {
    await work();
  } catch (error) {
    if (puzzle) stage.board.rollback();
    show(byId("next"), true);
    say(/** @type {Error} */ (error).message, "wrong");
  }
  busy = false;
}

/** @param {string} which "next/", "daily/", or an id and a slash. */
async function pose(which) {
  const query = which === "next/" && theme?.value ? `?theme=${theme.value}` : "";
  puzzle = await api(`puzzles/${data.game}/${which}${query}`);
  [actions, slipped] = [[], puzzle.you?.solved === false];
  // The address names the puzzle, so that a reload or a shared link gives the same one.
  if (!data.day) history.replaceState(null, "", `?${new URLSearchParams({ id: String(puzzle.id), theme: theme?.value ?? "" })}`);
  stage.show(puzzle.frame, { ply: 0, seat: puzzle.frame.turn });
  say(puzzle.frame.turn ? gettext("Black plays and wins.") : gettext("White plays and wins."));
  showStanding(puzzle.you);
  finish(false);
  // After a reload, one that has been tried need not be solved again to go on.
  const tried = typeof puzzle.you?.solved === "boolean";
  show(byId("next"), tried);
  show(byId("share"), data.day && tried);
}

/** @param {string} action */
async function answer(action) {
  if (!puzzle.you) await ensurePlayer();
  const { verdict, frames, you } = await api(`puzzles/${data.game}/${puzzle.id}/tries/`, { body: { actions: [...actions, action] } });
  showStanding(you);
  if (verdict === "wrong") {
    slipped = true;
    say(gettext("That is not it. Try again."), "wrong");
    await pause();
    return stage.board.rollback();
  }
  await playOut(frames, verdict === "solved");
  actions.push(action);
  if (verdict === "right") return say(gettext("Right! Keep going."), "right");
  say(slipped ? gettext("Solved, after a slip.") : gettext("Solved!"), "right");
  finish(true);
}

async function giveUp() {
  if (!puzzle.you) await ensurePlayer();
  const { frames, you } = await api(`puzzles/${data.game}/${puzzle.id}/solution/`, { method: "POST" });
  slipped = true;
  showStanding(you);
  byId("game").scrollIntoView({ block: "nearest" });
  await playOut(frames, true);
  const moves = frames.map((/** @type {Frame} */ frame) => stage.written(frame.last?.label ?? "")).join(" ");
  say(gettext("The solution: %(moves)s", { moves }));
  finish(true);
}

/**
 * Shows the moves that the board has not yet seen, one after another.
 * @param {Frame[]} frames After each move, from the puzzle's start.
 * @param {boolean} isOver
 */
async function playOut(frames, isOver) {
  for (let ply = 2 * actions.length + 1; ply <= frames.length; ply += 1) {
    const isLast = ply === frames.length;
    stage.show(frames[ply - 1], { ply, seat: puzzle.frame.turn, still: isOver || !isLast });
    if (!isLast) await pause();
  }
}

/** @param {boolean} isOver The rating and the themes would be hints before that. */
function finish(isOver) {
  const facts = [gettext("Rating %(n)s", { n: puzzle.rating }), ...puzzle.themes.map((key) => data.themes[key])];
  const hadFocus = document.activeElement === byId("solution");
  setText(byId("facts"), isOver ? facts.filter(Boolean).join(" · ") : "");
  byId("analyse").setAttribute("href", `/analysis/${data.game}/?${new URLSearchParams({ position: puzzle.position })}`);
  for (const id of ["next", "analyse"]) show(byId(id), isOver);
  show(byId("share"), isOver && data.day);
  show(byId("solution"), !isOver);
  if (hadFocus && isOver) byId("next").focus();
}

/** @param {Standing | null} you */
function showStanding(you) {
  puzzle.you = you;
  show(byId("standing"), you);
  if (!you) return;
  setText(byId("rating"), String(you.rating));
  setText(byId("change"), you.change ? (you.change > 0 ? "+" : "−") + Math.abs(you.change) : "");
  setText(byId("streak"), String(you.streak));
  setText(byId("best-streak"), String(you.best_streak));
}

/** It gives the moves away to nobody. */
function result() {
  const day = new Date(`${data.day}T12:00`).toLocaleDateString(document.documentElement.lang);
  const clean = puzzle.you?.solved ?? !slipped;
  const how = clean ? `🟩 ${gettext("Solved at the first go")}` : `🟨 ${gettext("It took more than one go")}`;
  return `${gettext("%(game)s puzzle of %(day)s", { game: data.name, day })}\n${how}\n${location.origin}${location.pathname}`;
}

async function start() {
  const query = new URLSearchParams(location.search);
  const act = (/** @type {string} */ action) => attempt(() => answer(action));
  stage = new Stage(byId("game"), await import(data.script), { act, say });
  if (theme && data.themes[query.get("theme") ?? ""]) theme.value = query.get("theme") ?? "";
  await pose(data.day ? "daily/" : /^\d+$/.test(query.get("id") ?? "") ? `${query.get("id")}/` : "next/");
}

onPress(byId("solution"), () => attempt(giveUp));
onPress(byId("next"), () => (data.day ? location.assign(`/puzzles/${data.game}/`) : attempt(() => pose("next/"))));
onPress(byId("share"), async () => setText(byId("shared"), await share(result())));
theme?.addEventListener("change", () => attempt(() => pose("next/")));
attempt(start);
