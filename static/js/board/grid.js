// The 64 squares: what stands on them, how they are marked, and what a screen reader calls them.
import { gettext } from "../i18n.js";
import { element } from "../lib/dom.js";
import { artOf, fileOf, rankOf, squareAt } from "./squares.js";

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** Each mark is a `data-` attribute for the CSS, and these words for the ear. */
const markWords = () => ({
  selected: gettext("selected"),
  target: gettext("can move here"),
  forced: gettext("must capture"),
  taken: gettext("captured"),
  check: gettext("in check"),
  last: gettext("last move"),
  premove: gettext("premove"),
  hint: gettext("hint"),
  movable: "",
});

export class Grid {
  element = element("div", { class: "board-grid", role: "grid", "aria-label": gettext("Board") });
  bottom = 0;
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #words = Object.entries(markWords());

  /** @param {(piece: import("./contract.js").Piece) => string} pieceName */
  constructor(pieceName) {
    this.pieceName = pieceName;
    for (const rank of EIGHT) {
      for (const file of EIGHT) {
        const square = squareAt(file, rank);
        const shade = (file + rank) % 2 ? "light" : "dark";
        const attributes = { type: "button", role: "gridcell", tabindex: -1, "data-square": square };
        const piece = element("span", { class: "piece" });
        this.#cells.set(square, element("button", { class: `square ${shade}`, ...attributes }, piece));
      }
    }
    this.cell("d2").tabIndex = 0;
    this.#layOut();
  }

  /** @param {string} square */
  cell(square) {
    return this.#cells.get(square);
  }

  /** @param {string} square */
  piece(square) {
    return /** @type {HTMLElement} */ (this.cell(square).firstElementChild);
  }

  /** @param {number} seat */
  turnTo(seat) {
    if (seat === this.bottom) return;
    this.bottom = seat;
    this.#layOut();
  }

  /**
   * Where a square is on the screen, in squares from the top left.
   * @param {string} square
   */
  place(square) {
    const [file, rank] = [fileOf(square), rankOf(square)];
    return this.bottom === 0 ? [file, 7 - rank] : [7 - file, rank];
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  squareIn(column, row) {
    return this.bottom === 0 ? squareAt(column, 7 - row) : squareAt(7 - column, row);
  }

  /**
   * Makes a square the board's one tab stop.
   * @param {string} square
   */
  rest(square) {
    for (const [name, cell] of this.#cells) cell.tabIndex = name === square ? 0 : -1;
  }

  /**
   * @param {import("./contract.js").Position} position
   * @param {Record<string, (string | undefined)[]>} marks The squares that bear each mark.
   */
  draw(position, marks) {
    for (const [square, cell] of this.#cells) {
      const piece = position.get(square);
      const words = [square];
      if (piece) words.push(this.pieceName(piece));
      if (piece) this.piece(square).dataset.piece = artOf(piece);
      else delete this.piece(square).dataset.piece;
      for (const [mark, word] of this.#words) {
        if (cell.toggleAttribute(`data-${mark}`, Boolean(marks[mark]?.includes(square))) && word) words.push(word);
      }
      const label = words.join(", ");
      if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
    }
  }

  #layOut() {
    const focused = this.element.querySelector(":focus");
    const rows = EIGHT.map((row) => {
      const cells = EIGHT.map((column) => {
        const square = this.squareIn(column, row);
        const cell = this.cell(square);
        cell.dataset.file = row === 7 ? square[0] : "";
        cell.dataset.rank = column === 0 ? square[1] : "";
        return cell;
      });
      return element("div", { class: "board-row", role: "row" }, ...cells);
    });
    this.element.replaceChildren(...rows);
    focused?.focus();
  }
}
