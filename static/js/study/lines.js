// @ts-check
// The engine's best lines for the position on the board.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { element } from "../lib/dom.js";

const PROVEN = 10_000;
/** Someone who is stepping through a game does not want every position on the way. */
const SETTLE_MS = 350;
const SHOWN_PLIES = 8;

/** @typedef {{actions: string[], labels: string[], score: number}} Line */

export class EngineLines {
  /** By FEN. @type {Map<string, Line[]>} */
  #known = new Map();
  #timer = 0;

  /** @param {import("./board.js").AnalysisBoard} page */
  constructor(page) {
    this.page = page;
    this.toggle = /** @type {HTMLInputElement} */ (page.part("engine-on"));
    this.toggle.addEventListener("change", () => page.refresh());
  }

  open() {
    this.#known.clear();
    this.toggle.checked = false;
    this.page.part("engine").hidden = Boolean(this.page.match?.running);
  }

  get #wanted() {
    return this.toggle.checked && !this.page.retry.asking && this.page.node.frame.legal.length > 0;
  }

  /** The best move here, if it is known and wanted. */
  get best() {
    return this.#wanted ? this.#known.get(this.page.node.frame.view.fen)?.[0]?.actions[0] : undefined;
  }

  follow() {
    const { node } = this.page;
    const lines = this.#known.get(node.frame.view.fen);
    clearTimeout(this.#timer);
    if (this.toggle.checked && this.page.retry.asking) return this.#list(element("p", { class: "muted small" }, gettext("They would give the answer away, so they wait until you have tried.")));
    if (!this.#wanted) return this.#list();
    if (lines) return this.#list(...lines.map((line) => this.#row(line, node)));
    this.#list(element("p", { class: "muted small" }, gettext("Thinking…")));
    this.#timer = setTimeout(() => this.#ask(node), SETTLE_MS);
  }

  /** @param {import("./tree.js").Node} node */
  async #ask(node) {
    const { game, rules } = this.page;
    const position = node.frame.view.fen;
    try {
      this.#known.set(position, (await api("analysis/lines/", { body: { game, rules, position } })).lines);
      if (this.page.node === node) this.page.refresh();
    } catch (error) {
      if (this.page.node === node) this.#list(element("p", { role: "alert" }, /** @type {Error} */ (error).message));
    }
  }

  /**
   * @param {Line} line
   * @param {import("./tree.js").Node} node
   */
  #row({ actions, labels, score }, node) {
    const moves = labels.slice(0, SHOWN_PLIES).map((label) => this.page.stage.written(label));
    const forWhite = node.frame.turn ? -score : score;
    const row = element("button", { class: "engine-line" }, element("b", {}, scoreWords(forWhite)), element("span", {}, moves.join(" ")));
    row.addEventListener("click", (click) => {
      this.page.play([actions[0]]);
      this.page.reveal(click);
    });
    return row;
  }

  /** @param {HTMLElement[]} rows */
  #list(...rows) {
    this.page.part("lines").replaceChildren(...rows);
  }
}

/** @param {number} score For White. */
function scoreWords(score) {
  if (Math.abs(score) > PROVEN) return score > 0 ? gettext("White wins") : gettext("Black wins");
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (score < 0 ? "−" : "+") + (Math.abs(score) / 100).toLocaleString(document.documentElement.lang, digits);
}
