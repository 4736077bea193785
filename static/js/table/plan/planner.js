// A second board, in the table's place, for trying the opponent's moves and leaving a reply to each.
import { gettext } from "../../i18n.js";
import { byId, element, enable, onPress, setText, show } from "../../lib/dom.js";
import { localTable } from "../local.js";
import { table } from "../page.js";
import { record } from "../record.js";
import { script, stage } from "../stage.js";
import { plan } from "./plan.js";

/** @typedef {{turn: number, view: Record<string, any>, legal: string[], labels: string[], last: any, ending: string | null}} Frame */

const planner = byId("planner");
const LONGEST_LINE = Number(planner.dataset.longestLine);
const board = localTable(script, byId("plan-board"), { act: (action) => go([...line, action]), say: tell, playerName: table.playerName });

/** The moves being tried. @type {string[]} */
let line = [];
/** The position after them, once known. @type {Frame | null} */
let frame = null;
/** The positions seen since the planner opened, by the line that leads there. @type {Map<string, Frame>} */
const frames = new Map();
/** Counts requests, so that a late answer is dropped. */
let asked = 0;

/** @param {string} text */
function tell(text) {
  setText(byId("plan-prompt"), text);
}

/** @type {(actions: string[]) => boolean} */
const follows = (actions) => line.every((action, index) => actions[index] === action);
/** On the player's own turn a line opens with a move of theirs, which is no reply. */
const lead = () => Number(table.snapshot.to_act.includes(table.snapshot.you));
/** @type {(index: number) => boolean} */
const isReply = (index) => index > lead() && (index - lead()) % 2 === 1;
const isSaved = () => line.length > 0 && plan.lines.some(({ actions }) => follows(actions));
const canSave = () => isReply(line.length - 1) && !isSaved();

/** @param {string[]} labels */
function written(labels) {
  const { ply, to_act } = table.snapshot;
  const start = ply + (record.moves[0]?.seat ?? to_act[0]);
  const numbered = labels.map((label, index) => {
    const number = Math.floor((start + index) / 2) + 1;
    const prefix = (start + index) % 2 === 0 ? `${number}.\u00a0` : index ? "" : `${number}…\u00a0`;
    return prefix + script.notation(label);
  });
  return numbered.join(" ");
}

function prompt() {
  const name = table.playerName(1 - table.snapshot.you);
  if (canSave()) {
    const replaces = plan.lines.some(({ actions }) => {
      const parting = line.findIndex((action, index) => index < actions.length && actions[index] !== action);
      return isReply(parting);
    });
    if (replaces) return gettext("Saving replaces the reply that you had planned.");
    return frame.ending ?? gettext("Save this line, or play on to make it longer.");
  }
  if (isReply(line.length)) return frame.ending ?? gettext("Now play your reply.");
  if (lead()) {
    if (!line.length) return gettext("Try your move, their answer and your reply. You still make the first move at the table.");
    if (line.length === 1) return frame.ending ?? gettext("Now make a move for %(name)s.", { name });
    return gettext("Saved. It applies once you play %(move)s at the table.", { move: script.notation(frame.labels[0]) });
  }
  if (line.length) return gettext("Saved. Play on, or start a new line.");
  return gettext("Make a move for %(name)s, then your reply. If it comes, we answer for you.", { name });
}

/** @param {import("./plan.js").Line} saved */
function row({ actions, labels }) {
  const text = written(labels);
  const look = element("button", { type: "button", class: "plan-line", "aria-current": actions.join() === line.join() && "true" }, text);
  const drop = element("button", { type: "button", class: "button small", "aria-label": gettext("Delete %(line)s", { line: text }) }, gettext("Delete"));
  onPress(look, () => go(actions));
  onPress(drop, () => change(plan.remove(actions), []));
  return element("li", {}, look, drop);
}

function draw() {
  const { game, rules, ply, you } = table.snapshot;
  const legal = line.length < LONGEST_LINE - lead() ? frame.legal : [];
  const last = frame.last ?? record.last;
  board.render({ game, rules, you, to_act: [frame.turn], legal, view: frame.view, last, ply: ply + line.length });
  const hadFocus = byId("plan-lines").contains(document.activeElement);
  byId("plan-lines").replaceChildren(...plan.lines.map(row));
  if (hadFocus) (byId("plan-lines").querySelector("[aria-current]") ?? byId("plan-title")).focus();
  setText(byId("plan-tried"), isSaved() && isReply(line.length - 1) ? "" : written(frame.labels));
  tell(prompt());
  enable(byId("plan-back"), line.length);
  enable(byId("plan-new"), line.length);
  enable(byId("plan-save"), canSave());
}

/** @param {string[]} actions */
async function go(actions) {
  const { game, rules, view } = table.snapshot;
  const mine = ++asked;
  try {
    // Awaited even when known, because the board may still be in the middle of sending.
    const found = await (frames.get(actions.join()) ?? table.api("/api/v1/analysis/", { game, rules, position: view.fen, actions }));
    if (mine !== asked) return;
    frames.set(actions.join(), found);
    [line, frame] = [actions, found];
    if (frame.last) table.announce(board.describe(frame.last));
    draw();
  } catch (error) {
    if (mine !== asked) return;
    board.rollback();
    tell(error.message);
  }
}

/**
 * @param {Promise<void>} request
 * @param {string[]} [then] The line to show afterwards.
 */
async function change(request, then) {
  try {
    await request;
    if (planner.hidden) return;
    if (then) await go(then);
    else if (frame) draw();
  } catch (error) {
    tell(error.message);
  }
}

export function open() {
  const { game, rules, ply, view, you } = table.snapshot;
  stage.goTo(Infinity);
  frames.clear();
  [line, frame] = [[], null];
  byId("table").toggleAttribute("data-planning", true);
  show(planner, true);
  board.render({ game, rules, you, view, ply, last: record.last });
  byId("plan-title").focus();
  go([]);
  change(plan.load());
}

function close() {
  asked += 1;
  byId("table").removeAttribute("data-planning");
  show(planner, false);
}

/** Leaving must not look like saving. */
function finish() {
  const warning = gettext("This line is not saved. Save it, or close again to drop it.");
  if (canSave() && byId("plan-prompt").textContent !== warning) return tell(warning);
  close();
  byId("open-planner").focus();
}

onPress(byId("plan-back"), () => go(line.slice(0, -1)));
onPress(byId("plan-new"), () => go([]));
onPress(byId("plan-save"), () => change(plan.add(line)));
onPress(byId("plan-close"), finish);
// The arrows must not step through the hidden table's moves.
planner.addEventListener("keydown", (event) => event.stopPropagation());
table.subscribe(({ ply, status }, previous) => {
  if (previous && !planner.hidden && (ply !== previous.ply || status !== "playing")) close();
});
