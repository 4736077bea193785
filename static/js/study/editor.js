// @ts-check
// The position editor: pick a piece and tap squares, or paste a FEN.
import { Grid } from "../board/grid.js";
import { listen } from "../board/input.js";
import { artOf } from "../board/squares.js";
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { measure } from "../lib/box.js";
import { element, setText } from "../lib/dom.js";
import { announce } from "../table/announce.js";
import { KITS } from "./fens.js";

export class Editor {
  /** @type {import("./fens.js").Position} */
  #position = new Map();
  /** What a tap puts down. With none, it rubs out. @type {{seat: number, kind: string} | null} */
  #brush = null;

  /** @param {import("./board.js").AnalysisBoard} page */
  constructor(page) {
    this.page = page;
    this.fen = /** @type {HTMLInputElement} */ (page.part("editor-fen"));
    this.turn = /** @type {HTMLSelectElement} */ (page.part("editor-turn"));
    this.grid = new Grid((piece) => page.stage.board.rules.pieceName(piece));
    measure(page.part("editor-board"));
    listen(this.grid, { tap: (square) => this.#tap(square), lift: () => false, drop() {}, cancel() {} });
    this.turn.addEventListener("change", () => this.#draw());
    this.fen.addEventListener("change", () => this.#attempt(() => this.#load(this.fen.value)));
    page.part("edit").addEventListener("click", () => this.#open());
    page.part("editor-empty").addEventListener("click", () => this.#set(new Map(), 0));
    page.part("editor-start").addEventListener("click", () => this.#attempt(() => this.#load(null)));
    page.part("editor-cancel").addEventListener("click", () => this.#reveal(false));
    page.part("editor-done").addEventListener("click", () => this.#attempt(() => this.#use()));
  }

  #open() {
    const { stage, node, game } = this.page;
    const pieces = [0, 1].flatMap((seat) => KITS[game].kinds.map((kind) => ({ seat, kind })));
    this.#brush = pieces[0];
    this.page.part("palette").replaceChildren(...[...pieces, null].map((piece) => this.#choice(piece)));
    this.#set(stage.board.rules.read(node.frame.view), node.frame.turn);
    this.#reveal(true);
  }

  /** The editor takes the place of the board and its panels. @param {boolean} shown */
  #reveal(shown) {
    this.page.section.toggleAttribute("data-editing", shown);
    this.page.part("editor").hidden = !shown;
    this.page.part("editor-board").replaceChildren(shown ? element("div", { class: "board" }, this.grid.element) : "");
    this.page.part(shown ? "editor" : "edit").focus();
  }

  /** @param {{seat: number, kind: string} | null} piece */
  #choice(piece) {
    const name = piece ? this.page.stage.board.rules.pieceName(piece) : gettext("Rub out");
    const radio = element("input", { type: "radio", name: "brush", "aria-label": name, checked: piece === this.#brush });
    radio.addEventListener("change", () => (this.#brush = piece));
    const picture = piece ? element("span", { class: "piece", "data-piece": artOf(piece) }) : element("span", { "aria-hidden": "true" }, "✕");
    return element("label", {}, radio, picture);
  }

  /** @param {string} square */
  #tap(square) {
    const [brush, there] = [this.#brush, this.#position.get(square)];
    if (!KITS[this.page.game].usable(square)) return announce(gettext("Pieces stand on the dark squares."));
    if (!brush || (there && artOf(there) === artOf(brush))) this.#position.delete(square);
    else this.#position.set(square, brush);
    this.#draw();
  }

  /** @param {string | null} position */
  #unfold(position) {
    const { game, rules } = this.page;
    return api("analysis/tree/", { body: { game, rules, position, nodes: [{}] } });
  }

  /** @param {string | null} position */
  async #load(position) {
    const [frame] = (await this.#unfold(position)).frames;
    this.#set(this.page.stage.board.rules.read(frame.view), frame.turn);
    this.fen.value = frame.view.fen;
  }

  async #use() {
    const { position } = await this.#unfold(this.fen.value);
    location.assign(`/analysis/${this.page.game}/?${new URLSearchParams({ rules: this.page.rules, position: position ?? "" })}`);
  }

  /** @param {() => Promise<void>} work */
  #attempt(work) {
    work().catch((error) => setText(this.page.part("editor-error"), error.message));
  }

  /**
   * @param {import("./fens.js").Position} position
   * @param {number} turn
   */
  #set(position, turn) {
    this.#position = position;
    this.turn.value = String(turn);
    this.#draw();
  }

  #draw() {
    this.grid.draw(this.#position, {});
    this.fen.value = KITS[this.page.game].write(this.#position, Number(this.turn.value));
    setText(this.page.part("editor-error"), "");
  }
}
