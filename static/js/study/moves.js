// @ts-check
// The move list: the main line, with each variation set in after the move that it replaces.
import { gettext } from "../i18n.js";
import { element } from "../lib/dom.js";

/** @typedef {import("./tree.js").Node} Node */

/** @type {() => Record<string, {sign: string, name: string}>} */
export const judgements = () => ({
  inaccuracy: { sign: "?!", name: gettext("Inaccuracy") },
  mistake: { sign: "?", name: gettext("Mistake") },
  blunder: { sign: "??", name: gettext("Blunder") },
});

export class MoveList {
  /** @type {Map<Node, HTMLElement>} */
  #buttons = new Map();

  /**
   * @param {HTMLElement} list
   * @param {import("./board.js").AnalysisBoard} page
   */
  constructor(list, page) {
    this.list = list;
    this.page = page;
  }

  draw() {
    const hadFocus = this.list.contains(document.activeElement);
    const [first] = this.page.root.children;
    this.#buttons.clear();
    this.list.replaceChildren(...(first ? this.#line(first) : []));
    this.mark();
    if (hadFocus) this.#buttons.get(this.page.node)?.focus({ preventScroll: true });
  }

  mark() {
    const current = this.#buttons.get(this.page.node);
    const stop = current ?? this.#buttons.values().next().value;
    for (const button of this.#buttons.values()) {
      button.removeAttribute("aria-current");
      button.tabIndex = button === stop ? 0 : -1;
    }
    current?.setAttribute("aria-current", "step");
    // Not scrollIntoView, which would also scroll the board off a phone's screen.
    this.list.scrollTop = current ? current.offsetTop - (this.list.clientHeight - current.offsetHeight) / 2 : 0;
  }

  /**
   * @param {Node} first
   * @returns {HTMLElement[]}
   */
  #line(first) {
    return first.line.flatMap((node) => {
      const [main, ...others] = node.parent?.children ?? [];
      const variations = (node === main ? others : []).map((other) =>
        element("div", { class: "variation", "data-trial": true }, ...this.#line(other)),
      );
      const button = this.#button(node, node === first);
      return [button, ...variations];
    });
  }

  /**
   * @param {Node} node
   * @param {boolean} numbered Even if it is Black's.
   */
  #button(node, numbered) {
    const judgement = this.page.review.verdictOn(node)?.judgement;
    const mark = judgement ? judgements()[judgement] : null;
    const text = this.page.nameOf(node, numbered);
    const button = element("button", {
      "data-ply": node.played && node.ply,
      "data-noted": Boolean(node.comment),
      "data-judgement": judgement,
      "aria-label": mark && `${text}, ${mark.name}`,
    });
    button.append(text + (mark?.sign ?? ""));
    button.addEventListener("click", (click) => {
      this.page.go(node);
      this.page.reveal(click);
    });
    this.#buttons.set(node, button);
    return button;
  }
}
