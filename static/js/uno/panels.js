// What opens over the UNO table: the choice of a colour, and a challenged hand.

import { gettext } from "../i18n.js";
import { redraw, steady } from "../cards/keyed.js";
import { cardCount } from "../cards/seats.js";
import { element, setText } from "../lib/dom.js";
import { colourSign, unoCard } from "./art.js";
import { colourName, COLOURS, inOrder, splitCard } from "./names.js";

const closeButton = (label) =>
  element("button", { type: "button", class: "card-panel-close", "aria-label": label }, "✕");

export class ColourPanel {
  #cancel = closeButton(gettext("Keep the card"));
  #swatches = COLOURS.map((colour) =>
    element(
      "button",
      { type: "button", "data-colour": colour },
      colourSign(colour),
      element("span", {}, element("b", {}, colourName(colour)), " ", element("small")),
    ),
  );
  element = element(
    "div",
    { class: "uno-colours card-panel", role: "group", "aria-label": gettext("Choose a colour"), hidden: true },
    element("p", { "aria-hidden": "true" }, gettext("Choose a colour")),
    element("div", {}, ...this.#swatches),
    this.#cancel,
  );

  /** @param {(colour: string | null) => void} onChoose Null when the player thinks again. */
  constructor(onChoose) {
    for (const swatch of this.#swatches) swatch.addEventListener("click", () => onChoose(swatch.dataset.colour));
    this.#cancel.addEventListener("click", () => onChoose(null));
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") onChoose(null);
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
  }

  /** @param {{open: boolean, cancellable: boolean, hand: string[]}} state */
  show({ open, cancellable, hand }) {
    if (open && this.element.hidden) steady(this.element);
    this.element.hidden = !open;
    this.#cancel.hidden = !cancellable;
    for (const swatch of this.#swatches) {
      const held = hand.filter((card) => splitCard(card).colour === swatch.dataset.colour);
      setText(swatch.querySelector("small"), cardCount(held.length));
    }
  }

  /** @param {string} colour */
  buttonFor(colour) {
    return this.#swatches[COLOURS.indexOf(colour)];
  }
}

export class ShownHand {
  #title = element("p");
  #cards = element("div");
  #close = closeButton(gettext("Close"));
  #closed = false;
  element = element("div", { class: "uno-shown card-panel", hidden: true }, this.#title, this.#cards, this.#close);

  /** @param {() => void} onClose */
  constructor(onClose) {
    this.#close.addEventListener("click", () => {
      this.#closed = true;
      onClose();
    });
  }

  /** @param {import("./words.js").UnoWords} words */
  show(words) {
    const { shown } = words.view;
    const draw = () => inOrder(shown ?? []).map((card) => element("span", {}, unoCard(card)));
    if (redraw(this.#cards, shown, draw)) this.#closed = false;
    this.element.hidden = !shown || this.#closed;
    if (shown) setText(this.#title, words.shownTitle());
  }
}
