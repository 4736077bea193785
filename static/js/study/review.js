// @ts-check
// A game's review beside the board: asking for it, following it as it fills, and what it says of each move.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { element, setText } from "../lib/dom.js";
import { announce } from "../table/announce.js";
import { drawGraph, plyAt } from "./graph.js";
import { judgements } from "./moves.js";

/**
 * @typedef {object} Verdict
 * @property {number} seat
 * @property {string} action
 * @property {string} best
 * @property {number} chance
 * @property {number | null} lost
 * @property {string | null} judgement
 * @property {string | null} comment
 * @property {string[]} line
 * @property {string[]} labels
 */

/**
 * @typedef {object} Report
 * @property {string | null} id
 * @property {"none" | "queued" | "done"} status
 * @property {string | null} engine
 * @property {boolean} quick
 * @property {string | null} opening
 * @property {(number | null)[]} accuracy
 * @property {number} plies
 * @property {Verdict[]} moves
 */

const POLL_MS = 1000;
/** A review that waits its turn, or a site that does not answer, is asked less often. */
const SLOW_POLL_MS = 3000;

export class ReviewPanel {
  /** @type {Report | null} */
  report = null;
  #timer = 0;
  /** Counts the games opened, so that a late answer about an earlier one is dropped. */
  #opened = 0;

  /** @param {import("./board.js").AnalysisBoard} page */
  constructor(page) {
    this.page = page;
    const graph = page.part("graph");
    page.part("ask-review").addEventListener("click", () => this.ask());
    graph.addEventListener("click", (click) => {
      page.go(page.played[plyAt(graph, click, page.played.length - 1)]);
      page.reveal(click);
    });
  }

  /** @param {string | null} id That of a review which may already exist. */
  open(id) {
    clearTimeout(this.#timer);
    this.#opened += 1;
    this.#take(null);
    if (id) this.#fetch(() => this.#read(id), true);
  }

  ask() {
    const { game, rules, position, match, played } = this.page;
    const body = { game, rules, position, actions: played.slice(1).map((node) => node.action) };
    this.page.part("ask-review").hidden = true;
    setText(this.page.part("progress"), gettext("Waiting for the engine…"));
    return this.#fetch(() => (match ? api(`matches/${match.id}/review/`, { method: "POST" }) : api("reviews/", { body })));
  }

  /** @param {import("./tree.js").Node} node */
  verdictOn(node) {
    return node.played ? this.report?.moves[node.ply - 1] : undefined;
  }

  /** Shows what the review says of the move on the board. */
  follow() {
    const { page, report } = this;
    const verdict = page.retry.active ? undefined : this.verdictOn(page.node);
    const note = page.part("verdict");
    if (report) drawGraph(page.part("graph"), report, page.fork.ply);
    note.hidden = !verdict?.judgement;
    if (!verdict?.judgement) return;
    const better = gettext("%(move)s was better.", { move: page.stage.written(verdict.labels[0]) });
    const words = `${judgements()[verdict.judgement].name}. ${verdict.comment} ${better}`;
    note.dataset.judgement = verdict.judgement;
    setText(page.part("verdict-words"), words);
    announce(words);
  }

  /** @param {string} id */
  #read(id) {
    return api(`reviews/${id}/`);
  }

  /**
   * @param {() => Promise<Report>} call
   * @param {boolean} [quietly] There may be no such review, and that is no news.
   */
  async #fetch(call, quietly = false) {
    const [opened, before] = [this.#opened, this.report];
    /** @type {Report | null} */
    let report = null;
    let trouble = "";
    try {
      report = await call();
    } catch (error) {
      const { status, message } = /** @type {import("../lib/api.js").ApiError} */ (error);
      if (before?.status === "queued" && status !== 404) report = before;
      else if (!quietly) trouble = message;
    }
    if (opened !== this.#opened) return;
    if (report?.status === "none") report = null;
    if (before && !report) trouble = gettext("The engine could not finish this review. Ask again.");
    this.#take(report, trouble);
    if (report?.status !== "queued") return;
    const id = report.id ?? "";
    const moving = !before || report.moves.length > before.moves.length;
    this.#timer = setTimeout(() => this.#fetch(() => this.#read(id)), moving ? POLL_MS : SLOW_POLL_MS);
  }

  /**
   * @param {Report | null} report
   * @param {string} [trouble]
   */
  #take(report, trouble = "") {
    const { page } = this;
    const done = report?.status === "done";
    if (done && this.report?.status === "queued") announce(gettext("The review is ready."));
    this.report = report;
    page.part("review").hidden = page.played.length < 2 || Boolean(page.match?.running);
    page.part("ask-review").hidden = Boolean(report);
    page.part("graph-box").hidden = !report;
    page.part("summary").hidden = !done;
    setText(page.part("progress"), trouble || progressOf(report));
    if (report && done) this.#summarise(report);
    page.refresh();
  }

  /** @param {Report} report */
  #summarise({ id, moves, accuracy }) {
    const { page } = this;
    const row = (/** @type {string} */ name, /** @type {(seat: number) => string} */ cell, judgement = "") =>
      element(
        "tr",
        { "data-judgement": judgement },
        element("th", { scope: "row" }, name),
        ...[0, 1].map((seat) => element("td", { class: "numeric" }, cell(seat))),
      );
    const count = (/** @type {string} */ kind) => (/** @type {number} */ seat) =>
      String(moves.filter((move) => move.seat === seat && move.judgement === kind).length);
    const percent = (/** @type {number} */ seat) => (accuracy[seat] === null ? "–" : `${Math.round(accuracy[seat] ?? 0)}%`);
    page.part("scores").replaceChildren(
      row(gettext("Accuracy"), percent),
      row(gettext("Inaccuracies"), count("inaccuracy"), "inaccuracy"),
      row(gettext("Mistakes"), count("mistake"), "mistake"),
      row(gettext("Blunders"), count("blunder"), "blunder"),
    );
    page.part("retry-start").hidden = !page.retry.mistakes.length;
    page.part("export").setAttribute("href", `/api/v1/reviews/${id}/export/`);
  }
}

/** @param {Report | null} report */
function progressOf(report) {
  if (!report) return "";
  const { status, moves, plies, opening, quick } = report;
  const engine = report.engine ?? "";
  if (status === "queued" && !moves.length) return gettext("Waiting for the engine…");
  if (status === "queued") return gettext("Reviewing: %(n)s%", { n: Math.round((100 * moves.length) / plies) });
  const by = quick
    ? gettext("A quick look by %(engine)s, which misses deep ideas", { engine })
    : gettext("Reviewed by %(engine)s", { engine });
  return [opening, by].filter(Boolean).join(" · ");
}
