// The middle of the UNO table: the pile, the discards, the colour in force and the direction of play.

import { gettext, pgettext } from "../i18n.js";
import { redraw } from "../cards/keyed.js";
import { line, svg } from "../cards/svg.js";
import { element, setText } from "../lib/dom.js";
import { colourSign, unoCard } from "./art.js";
import { cardName, colourName } from "./names.js";
import { directionName } from "./words.js";

const DISCARDS_SHOWN = 4;
const TILTS = [-4, 7, -9, 3, 10, -6];

export class Piles {
  #label = element("span", { class: "uno-pile-label" });
  #left = element("span", { class: "uno-pile-left" });
  #leftLabel = element("span", { class: "visually-hidden" }, gettext("Cards in the pile:"));
  pile = element("button", { type: "button", class: "uno-pile" }, back(), this.#label, this.#leftLabel, this.#left);
  discards = element("div", { class: "uno-discards", role: "img" });
  pending = element("b", { class: "uno-pending", role: "img" });
  colour = element("span", { class: "uno-colour" });
  direction = element("span", { class: "uno-direction", role: "img" }, ring());
  element = element("div", { class: "uno-piles" }, this.direction, this.pile, this.discards, this.pending, this.colour);

  /** @param {() => void} onDraw */
  constructor(onDraw) {
    this.pile.addEventListener("click", onDraw);
    this.pile.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  /**
   * @param {import("./words.js").UnoWords} words
   * @param {{canDraw: boolean, mustDraw: boolean, lively: boolean}} moment
   */
  show(words, { canDraw, mustDraw, lively }) {
    const { view } = words;
    this.element.dataset.colour = view.colour ?? "";
    this.pile.setAttribute("aria-disabled", String(!canDraw));
    this.pile.toggleAttribute("data-only", mustDraw);
    setText(this.#label, view.pending ? words.action("draw") : pgettext("take a card", "Draw"));
    setText(this.#left, String(view.pile));

    this.pending.hidden = !view.pending;
    this.pending.setAttribute("aria-label", gettext("%(n)s to draw.", { n: view.pending }));
    setText(this.pending, `+${view.pending}`);
    this.direction.dataset.direction = view.direction;
    this.direction.setAttribute(
      "aria-label",
      gettext("Play goes %(direction)s.", { direction: directionName(view.direction) }),
    );
    redraw(this.colour, view.colour, () => (view.colour ? [colourSign(view.colour), colourName(view.colour)] : []));
    this.#showTop(view, lively);
  }

  /** The cards played before the top one stay under it, as far back as this page saw them. */
  #showTop(view, lively) {
    const laid = lively && view.events.some(({ type }) => type === "played");
    const key = [view.round, view.top, view.colour, view.discards].join();
    if (this.discards.lastChild?.dataset.key === key) return;
    const card = element("span", { "data-key": key }, unoCard(view.top, view.colour));
    card.style.transform = `rotate(${TILTS[view.discards % TILTS.length]}deg)`;
    const under = laid ? [...this.discards.children].slice(1 - DISCARDS_SHOWN) : [];
    this.discards.replaceChildren(...under, card);
    this.discards.setAttribute("aria-label", gettext("Top card: %(card)s.", { card: cardName(view.top) }));
  }
}

function back() {
  const art = unoCard(null);
  art.setAttribute("aria-hidden", "true");
  return art;
}

// Two arrows that chase each other clockwise. The stylesheet mirrors them.
function ring() {
  const arrow = "M32 116C2 92 2 48 34 22M19 21 35 21 35 37";
  const arrows = [0, 180].map((turn) =>
    svg("g", { transform: `rotate(${turn} 130 70)` }, line(arrow, "currentColor", 5)),
  );
  return svg("svg", { viewBox: "0 0 260 140", preserveAspectRatio: "none", "aria-hidden": true }, ...arrows);
}
