// @ts-check
// The analysis board: a tree of variations on the real board, and the panels that work on it.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { enable, onPress, setText } from "../lib/dom.js";
import { playerName } from "../table/players.js";
import { announce } from "../table/announce.js";
import { draftOf, keepDraft } from "./drafts.js";
import { listenForArrows } from "./drawing.js";
import { Editor } from "./editor.js";
import { EngineLines } from "./lines.js";
import { MoveList } from "./moves.js";
import { listenForPlans, plannedLine } from "./planning.js";
import { Retry } from "./retry.js";
import { ReviewPanel } from "./review.js";
import { Saving } from "./saving.js";
import { Stage } from "./stage.js";
import { MOST_NODES, graft, stored, treeOf } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {{id: string, seq: number, seat: number | null, running: boolean}} Match */

/**
 * @typedef {object} Opened What the API says of a game, or of a tree.
 * @property {string} game
 * @property {string} rules
 * @property {number} first_move
 * @property {import("./tree.js").Frame[]} frames
 * @property {import("./tree.js").Stored[]} [nodes] Only a tree has them.
 * @property {string | null} [warning]
 */

/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
const MOST_ARROWS = 16;

/**
 * The players as the table names them, which a match's file does not. It may title a shared analysis, so it has no pupil's real name.
 * @param {string} id
 */
async function titleOf(id) {
  const match = await api(`matches/${id}/`);
  for (const player of match.players) delete player.real_name;
  return `${playerName(match, 0)} × ${playerName(match, 1)}`;
}

export class AnalysisBoard {
  game = "";
  rules = "";
  /** @type {Node} */
  root = /** @type {any} */ (null);
  /** The one on the board. @type {Node} */
  node = this.root;
  /** @type {Stage} */
  stage = /** @type {any} */ (null);
  #key = "";
  #seat = 0;
  #firstMove = 1;

  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    /** @type {Match | null} */
    this.match = JSON.parse(section.querySelector("#analysed-match")?.textContent ?? "null");
    this.comment = /** @type {HTMLTextAreaElement} */ (this.part("comment"));
    this.moves = new MoveList(this.part("moves"), this);
    this.review = new ReviewPanel(this);
    this.retry = new Retry(this);
    this.lines = new EngineLines(this);
    this.saving = new Saving(this);
    this.editor = new Editor(this);
    this.#listen();
  }

  /**
   * @param {Opened} opened
   * @param {import("../table/contract.js").GameScript} script
   * @param {{title: string, about: string, seat: number, saved?: import("./saving.js").Saved}} heading
   */
  async open(opened, script, { title, about, seat, saved }) {
    const { game, rules, frames, nodes, warning } = opened;
    const root = treeOf(nodes ? frames.slice(0, 1) : frames);
    const key = this.match?.id ?? saved?.id ?? [rules, frames[0].view.fen, ...root.line.map((node) => node.action)].join();
    // A draft of a saved analysis is outdated once that has been saved again, elsewhere.
    const draft = [draftOf(key)].find((kept) => !saved || kept?.saved?.id !== saved.id || kept.saved.saved_at === saved.saved_at);
    const body = { game, rules, position: frames[0].view.fen, nodes: draft?.nodes };
    const tree = draft ? await api("analysis/tree/", { body }) : nodes && opened;
    if (this.match) title = await titleOf(this.match.id).catch(() => title);
    const grafted = tree ? graft(root, tree) : [];

    [this.game, this.rules, this.root, this.#key, this.#seat, this.#firstMove] = [game, rules, root, key, seat, opened.first_move];
    this.node = this.match?.running ? this.played[this.played.length - 1] : root;
    if (draft && (!this.match?.running || grafted[draft.at].path.includes(this.node))) this.node = grafted[draft.at];
    this.stage = new Stage(this.part("board"), script, { act: (action) => this.#moved(action), say: (text) => this.say(text) });
    setText(this.part("heading"), title);
    setText(this.part("about"), about);
    setText(this.part("warning"), warning ?? "");
    this.part("warning").hidden = !warning;
    this.retry.stop();
    this.lines.open();
    this.saving.open(draft?.saved ?? saved ?? null, title);
    this.review.open(this.match ? null : (draft?.review ?? null));
    if (this.match && !this.match.running && this.played.length > 1) this.review.ask();
  }

  /** @type {(name: string) => HTMLElement} */
  part(name) {
    return /** @type {HTMLElement} */ (this.section.querySelector(`[data-${name}]`));
  }

  /** @returns {string} */
  get position() {
    return this.root.frame.view.fen;
  }

  /** The start, and the moves of the game itself. */
  get played() {
    return this.root.line.filter((node) => node.played);
  }

  /** Where the line on the board leaves the game. */
  get fork() {
    return this.node.path.reverse().find((node) => node.played) ?? this.root;
  }

  /**
   * A move with its number, which Black's has only if asked.
   * @param {Node} node
   * @param {boolean} numbered
   */
  nameOf({ ply, frame: { last } }, numbered) {
    const number = this.#firstMove + Math.floor((ply - 1 + this.root.frame.turn) / 2);
    const prefix = last?.seat === 0 ? `${number}. ` : numbered ? `${number}… ` : "";
    return prefix + this.stage.written(last?.label ?? "");
  }

  /** @param {string} words */
  say(words) {
    setText(this.part("said"), words);
  }

  /** @param {Node} node */
  go(node) {
    this.retry.stop();
    this.node = node;
    this.#show();
  }

  /**
   * On a phone the board may be out of sight of what was tapped. The keyboard's focus is not scrolled away.
   * @param {MouseEvent} click
   */
  reveal({ detail }) {
    if (detail) this.part("board").scrollIntoView({ block: "nearest" });
  }

  /**
   * Plays actions from the node on the board, and shows the first.
   * @param {string[]} actions
   * @param {Node} [from]
   */
  async play(actions, from = this.node) {
    const asked = this.node;
    try {
      if (this.root.all.length + actions.length > MOST_NODES) {
        throw new Error(gettext("An analysis holds up to %(n)s moves. Delete a variation first.", { n: MOST_NODES }));
      }
      let node = from;
      for (const action of actions) node = node.child(action) ?? node.add(await this.frameAfter(node, action));
      if (this.node === asked) this.node = from.child(actions[0]) ?? from;
      this.retry.stop();
      this.refresh();
    } catch (error) {
      this.stage.board.rollback();
      this.say(/** @type {Error} */ (error).message);
    }
  }

  /** @type {(node: Node, action: string) => Promise<import("./tree.js").Frame>} */
  frameAfter(node, action) {
    return api("analysis/", { body: { game: this.game, rules: this.rules, position: node.frame.view.fen, actions: [action] } });
  }

  /** Draws everything again, after the tree or a panel has changed. */
  refresh() {
    this.moves.draw();
    this.#show();
  }

  keep() {
    if (this.root.all.length > MOST_NODES) return; // a very long game, whose tree the server would not read back
    const at = this.root.all.indexOf(this.node);
    keepDraft(this.#key, { nodes: stored(this.root), at, review: this.review.report?.id ?? null, saved: this.saving.saved });
  }

  #show() {
    const { node, game, rules } = this;
    const { frame } = node;
    this.stage.show(frame, { ply: node.ply, seat: this.#seat });
    this.say(frame.ending ?? (frame.turn ? gettext("Black to play") : gettext("White to play")));
    this.review.follow();
    this.lines.follow();
    this.moves.mark();
    this.#point();
    this.#showComment();
    this.comment.value = node.comment;
    this.part("return").hidden = node.played || this.played.length < 2 || this.retry.active;
    this.part("play").hidden = !frame.legal.length || Boolean(this.match?.running);
    this.part("play").setAttribute("href", `/new/?${new URLSearchParams({ game, rules, position: frame.view.fen, who: "bots" })}`);
    this.part("planning").hidden = !this.match?.running;
    enable(this.part("plan"), plannedLine(this));
    enable(this.part("promote"), node.promotable);
    enable(this.part("delete"), !node.played);
    for (const where of Object.values(KEYS)) enable(this.part(`step=${where}`), this.#towards(where) !== node);
    this.keep();
  }

  #showComment() {
    setText(this.part("note"), this.node.comment);
    this.part("note").tabIndex = this.node.comment ? 0 : -1;
  }

  #point() {
    const verdict = this.retry.active ? undefined : this.review.verdictOn(this.node);
    /** @type {import("./stage.js").Arrow[]} */
    const arrows = this.node.arrows.map((action) => ({ action, kind: "own" }));
    if (verdict?.judgement) arrows.push({ action: verdict.best, kind: "best" });
    if (this.lines.best) arrows.push({ action: this.lines.best, kind: "engine" });
    this.stage.point(arrows);
  }

  /** @param {string} where */
  #towards(where) {
    const { node, root } = this;
    return { first: root, previous: node.parent, next: node.children[0], last: node.line.pop() }[where] ?? node;
  }

  /** @param {string} action */
  #moved(action) {
    // After a click, the arrow keys should go through the game and not over the board's squares.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (CSS.supports("selector(:focus-visible)") && !focused.matches(":focus-visible")) focused.blur();
    return this.retry.asking ? this.retry.answer(action) : this.play([action]);
  }

  /** @param {string} arrow Drawn again, it is rubbed out. */
  #toggleArrow(arrow) {
    const { arrows } = this.node;
    const had = arrows.includes(arrow);
    this.node.arrows = had ? arrows.filter((other) => other !== arrow) : [...arrows, arrow].slice(-MOST_ARROWS);
    this.#show();
    announce(had ? gettext("Arrow removed.") : gettext("Arrow from %(from)s to %(to)s.", { from: arrow.slice(0, 2), to: arrow.slice(2) }));
  }

  #listen() {
    for (const where of Object.values(KEYS)) onPress(this.part(`step=${where}`), () => this.go(this.#towards(where)));
    document.addEventListener("keydown", (event) => {
      const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
      const typing = /** @type {Element} */ (event.target).closest("input:not([type=checkbox]), textarea, select, [data-editor]");
      if (taken || typing || this.section.hidden || !KEYS[event.key]) return;
      event.preventDefault();
      this.go(this.#towards(KEYS[event.key]));
    });
    onPress(this.part("flip"), () => this.stage.flip());
    onPress(this.part("return"), () => {
      this.go(this.fork);
      this.part("step=next").focus({ preventScroll: true });
    });
    onPress(this.part("better"), () => this.play(this.review.verdictOn(this.node)?.line ?? [], this.node.parent ?? this.root));
    onPress(this.part("promote"), () => {
      this.node.promote();
      this.refresh();
    });
    onPress(this.part("delete"), () => {
      this.node.remove();
      this.node = this.node.parent ?? this.root;
      this.refresh();
    });
    this.comment.addEventListener("input", () => {
      this.node.comment = this.comment.value;
      this.#showComment();
      this.moves.draw();
      this.keep();
    });
    listenForPlans(this);
    listenForArrows(this.part("board"), this.part("arrow"), {
      drawn: (arrow) => this.#toggleArrow(arrow),
      begun: (from) => this.say(gettext("Arrow from %(from)s: now tap where it points.", { from })),
    });
  }
}
