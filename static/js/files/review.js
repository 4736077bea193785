// One game on the real board: stepping through it, and trying other moves.
import { gettext } from "../i18n.js";
import { announce } from "../table/announce.js";
import { api } from "../lib/api.js";
import { element, setText } from "../lib/dom.js";
import { localTable } from "../table/local.js";
import { Path } from "./path.js";

const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
const PASS = "0000";

export class Review {
  /** @type {Path} */
  #path;
  /** Counts what has been shown, so that a late answer about an earlier position is dropped. */
  #shown = 0;

  /**
   * @param {HTMLElement} root
   * @param {string} analysisUrl
   */
  constructor(root, analysisUrl) {
    Object.assign(this, { root, analysisUrl });
    for (const button of root.querySelectorAll("[data-step]")) {
      button.addEventListener("click", () => this.#step(button.dataset.step));
    }
    this.#part("flip").addEventListener("click", () => this.board.flip());
    this.#part("return").addEventListener("click", () => {
      this.#path.returnToGame();
      this.#show();
      root.querySelector("[data-step=next]").focus({ preventScroll: true });
    });
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {{game: string, rules: string, warning: string | null, first_move: number, frames: import("./path.js").Frame[]}} game
   * @param {import("../table/contract.js").GameScript} script
   * @param {{title: string, about: string, seat: number}} heading `seat` goes at the bottom.
   */
  open(game, script, { title, about, seat }) {
    Object.assign(this, { game, script, seat });
    this.#path = new Path(game.frames);
    setText(this.root.querySelector("h1"), title);
    setText(this.#part("about"), about);
    setText(this.#part("warning"), game.warning ?? "");
    this.#part("warning").hidden = !game.warning;
    this.board = localTable(script, this.root.querySelector(".review-board"), {
      act: (action) => this.#try(action),
      say: (text) => setText(this.#part("said"), text),
      playerName: script.sideName,
    });
    this.#list("moves", 1, (ply) => this.#path.returnToGame(ply));
    this.#show();
  }

  /** @param {string} name */
  #part(name) {
    return this.root.querySelector(`[data-${name}]`);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (taken || this.root.hidden || !KEYS[event.key] || event.target.closest("input, textarea, select")) return;
    event.preventDefault();
    this.#step(KEYS[event.key]);
  }

  /** @param {string} where */
  #step(where) {
    const { ply } = this.#path;
    this.#path.go({ first: 0, previous: ply - 1, next: ply + 1, last: Infinity }[where]);
    if (this.#path.ply !== ply) this.#show();
  }

  /** @param {string} action */
  async #try(action) {
    const { game, rules } = this.game;
    const [path, shown] = [this.#path, this.#shown];
    // After a click, the arrow keys should go through the game and not over the board's squares.
    if (CSS.supports("selector(:focus-visible)") && !document.activeElement.matches(":focus-visible")) document.activeElement.blur();
    // The board is still in the middle of sending.
    await null;
    if (path.follow(action)) return this.#show();
    try {
      const frame = await api(this.analysisUrl, { body: { game, rules, position: path.frame.view.fen, actions: [action] } });
      if (shown !== this.#shown) return;
      path.branch(frame);
      this.#list("trial-moves", path.fork + 1, (ply) => path.go(ply));
      this.#show();
    } catch (error) {
      if (shown !== this.#shown) return;
      this.board.rollback();
      setText(this.#part("said"), error.message);
    }
  }

  #show() {
    const { frame, frames, fork, ply } = this.#path;
    const { game, rules } = this.game;
    const last = frame.last && frame.last.action !== PASS ? { ...frame.last, seq: ply - 1 } : null;
    this.#shown += 1;
    this.board.render({ game, rules, you: this.seat, to_act: [frame.turn], legal: frame.legal, view: frame.view, last, ply });
    if (last) announce(this.board.describe(last));
    setText(this.#part("said"), frame.ending ?? (frame.turn ? gettext("Black to play") : gettext("White to play")));
    setText(this.#part("note"), frame.note ?? "");
    this.#part("note").tabIndex = frame.note ? 0 : -1;
    this.#part("trial").hidden = fork === null;
    this.#part("play").hidden = !frame.legal.length;
    this.#part("play").search = new URLSearchParams({ game, rules, position: frame.view.fen }).toString();
    for (const button of this.root.querySelectorAll("[data-step]")) {
      const back = ["first", "previous"].includes(button.dataset.step);
      button.setAttribute("aria-disabled", String(ply === (back ? 0 : frames.length - 1)));
    }
    this.#mark(this.#part(fork !== null && ply > fork ? "trial-moves" : "moves"), ply);
  }

  /**
   * Fills a move list with the path's moves from a ply on.
   * @param {string} name
   * @param {number} from
   * @param {(ply: number) => void} go
   */
  #list(name, from, go) {
    const buttons = this.#path.frames.slice(from).map(({ last, note }, index) => {
      const ply = from + index;
      const number = this.game.first_move + Math.floor((ply - 1 + this.game.frames[0].turn) / 2);
      const prefix = last.seat === 0 ? `${number}. ` : index ? "" : `${number}… `;
      const text = prefix + (this.script.notation?.(last.label) ?? last.label);
      const button = element("button", { "data-ply": ply, "data-noted": Boolean(note) }, text);
      button.addEventListener("click", () => {
        go(ply);
        this.#show();
      });
      return button;
    });
    this.#part(name).replaceChildren(...buttons);
  }

  /**
   * @param {HTMLElement} list
   * @param {number} ply
   */
  #mark(list, ply) {
    for (const button of this.root.querySelectorAll(".review-moves button")) {
      button.removeAttribute("aria-current");
      button.tabIndex = button.previousSibling ? -1 : 0;
    }
    const current = list.querySelector(`[data-ply="${ply}"]`);
    current?.setAttribute("aria-current", "step");
    // Not scrollIntoView, which would also scroll the board off a phone's screen.
    list.scrollTop = current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
  }
}
