// @ts-check
// What opens over the UNO table for a 7 under seven-zero: the choice of a hand to take.

import { gettext } from "../i18n.js";
import { redraw, steady } from "../cards/keyed.js";
import { cardCount } from "../cards/seats.js";
import { element } from "../lib/dom.js";

/** @typedef {{seat: number, name: string, count: number}} Target */

export class SwapPanel {
  #list = element("div");
  #cancel = element("button", { type: "button", class: "card-panel-close", "aria-label": gettext("Keep the card") }, "✕");
  element = element(
    "div",
    { class: "uno-swap card-panel", role: "group", "aria-label": gettext("Swap hands with"), hidden: true },
    element("p", { "aria-hidden": "true" }, gettext("Swap hands with")),
    this.#list,
    this.#cancel,
  );
  #onChoose;

  /** @param {(seat: string | null) => void} onChoose Null when the player thinks again. */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    this.#cancel.addEventListener("click", () => onChoose(null));
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") onChoose(null);
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
  }

  /** @param {Target[]} targets With none, it closes. */
  show(targets) {
    this.element.hidden = !targets.length;
    this.element.dataset.crowded = String(targets.length > 4);
    if (redraw(this.#list, targets, () => targets.map((target) => this.#button(target)))) steady(this.element);
  }

  /**
   * @param {string} [seat] Left out, the first.
   * @returns {HTMLElement | null}
   */
  buttonFor(seat) {
    return this.#list.querySelector(seat ? `[data-target="${seat}"]` : "button");
  }

  /** @param {Target} target */
  #button({ seat, name, count }) {
    const parts = [element("b", {}, name), " ", element("small", {}, cardCount(count))];
    const button = element("button", { type: "button", "data-target": seat }, ...parts);
    button.addEventListener("click", () => this.#onChoose(String(seat)));
    return button;
  }
}
