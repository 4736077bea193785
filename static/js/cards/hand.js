// The player's own cards: one tab stop, arrow keys along it, and as many rows as it takes to fit.

import { gettext } from "../i18n.js";
import { element } from "../lib/dom.js";
import { fanOut, ROOMY_HAND } from "./fan.js";
import { steady, syncChildren } from "./keyed.js";
import { flyIn } from "./motion.js";

const isPlayable = (button) => button.getAttribute("aria-disabled") === "false";

/**
 * @typedef {object} HeldCard
 * @property {string | null} card Null while it is face down.
 * @property {string} label
 * @property {boolean} playable
 * @property {string} [badge]
 * @property {boolean} [chosen] It is on its way to the table.
 */

export class Hand {
  element = element("div", { class: "hand", role: "toolbar", "aria-label": gettext("Your cards"), tabindex: "-1" });
  #art;
  #stop = 0;
  /** Which cards a crowded hand has made room for. */
  #widened = "";

  /**
   * @param {(card: string | null) => SVGElement} art
   * @param {(card: string | null, button: HTMLElement) => void} onPick
   */
  constructor(art, onPick) {
    this.#art = art;
    this.element.addEventListener("click", ({ target }) => {
      const button = target.closest(".hand-card");
      if (button) onPick(button.dataset.card ?? null, button);
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("keyup", () => this.element.toggleAttribute("data-by-keyboard", true));
    this.element.addEventListener("focusin", ({ target }) => this.#moveStop(this.#buttons.indexOf(target)));
    new ResizeObserver(() => this.#arrange()).observe(this.element);
  }

  get #buttons() {
    return [...this.element.children];
  }

  /**
   * @param {HeldCard[]} cards
   * @param {{choosing: boolean, dealtFrom?: DOMRect}} moment While `choosing`, cards that cannot be played fade.
   */
  show(cards, { choosing, dealtFrom }) {
    const copiesBefore = (card, index) => cards.slice(0, index).filter((other) => other.card === card).length;
    const keys = cards.map(({ card }, index) => `${card}#${copiesBefore(card, index)}`);
    const before = this.element.childElementCount;
    const added = syncChildren(this.element, keys, (_, index) => this.#create(cards[index].card));
    this.#buttons.forEach((button, index) => {
      const { label, playable, badge, chosen } = cards[index];
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-disabled", String(!playable));
      button.toggleAttribute("data-chosen", Boolean(chosen));
      button.lastChild.textContent = badge ?? "";
    });
    this.element.toggleAttribute("data-choosing", choosing);
    this.#moveStop(this.element.contains(document.activeElement) ? this.#buttons.indexOf(document.activeElement) : -1);
    const crowded = cards.length > ROOMY_HAND;
    this.element.toggleAttribute("data-crowded", crowded);
    // A card that is on its way keeps the rows as they are, though nothing is playable meanwhile.
    const widened = crowded && cards.some(({ chosen }) => chosen) ? this.#widened : String(crowded && keys.filter((_, index) => cards[index].playable));
    if (!added.length && before === cards.length && widened === this.#widened) return;
    this.#widened = widened;
    this.#arrange();
    steady(this.element);
    added.forEach((button, index) => flyIn(button, dealtFrom, index * 70));
  }

  /** Where the focus belongs when its control has gone. */
  get focusTarget() {
    return this.#buttons[this.#stop] ?? this.element;
  }

  /** @param {string | null} card */
  buttonFor(card) {
    const chosen = this.#buttons.find((button) => button.hasAttribute("data-chosen"));
    return this.#buttons.findLast((button) => (button.dataset.card ?? null) === card) ?? chosen;
  }

  #create(card) {
    const art = this.#art(card);
    art.setAttribute("aria-hidden", "true");
    const badge = element("span", { class: "hand-badge", "aria-hidden": "true" });
    return element("button", { type: "button", class: "hand-card", "data-card": card }, art, badge);
  }

  #moveStop(index) {
    const buttons = this.#buttons;
    this.#stop = Math.max(0, Math.min(index < 0 ? this.#stop : index, buttons.length - 1));
    buttons.forEach((button, at) => (button.tabIndex = at === this.#stop ? 0 : -1));
  }

  #onKey(event) {
    // A held Enter would go on to play whichever card takes this one's place.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const buttons = this.#buttons;
    const from = (start) => [...buttons.slice(start), ...buttons.slice(0, start)];
    const target = {
      ArrowLeft: buttons.at(this.#stop - 1),
      ArrowRight: from(this.#stop + 1)[0],
      ArrowUp: from(this.#stop).findLast(isPlayable),
      ArrowDown: from(this.#stop + 1).find(isPlayable),
      Home: buttons[0],
      End: buttons.at(-1),
    }[event.key];
    if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    target.focus({ preventScroll: true });
  }

  #arrange() {
    const { clientWidth, clientHeight } = this.element;
    const buttons = this.#buttons;
    if (!clientWidth || !buttons.length) return;
    // Of two equal cards, the one that a tap would take away stands for both.
    const wanted = buttons.map((button, index) => isPlayable(button) && buttons[index + 1]?.dataset.card !== button.dataset.card);
    const places = fanOut(wanted, clientWidth, clientHeight);
    this.element.toggleAttribute("data-stacked", places.some(({ row }) => row > 0));
    places.forEach(({ left, top, width }, index) => {
      Object.assign(buttons[index].style, { width: `${width}px`, left: `${left}px`, top: `${top}px` });
    });
  }
}
