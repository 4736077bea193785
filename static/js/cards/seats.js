// The players around a card table: in turn from the one at the bottom, so a Truco partner sits across.

import { gettext, ngettext } from "../i18n.js";
import { element, setText } from "../lib/dom.js";
import { redraw } from "./keyed.js";

const BACKS_SHOWN = 12;
const SHOUT_MS = 2200;
const SPEECH_MS = 3500;

/** @param {number} n */
export const cardCount = (n) => (n ? ngettext("%(n)s card", "%(n)s cards", n, { n }) : gettext("no cards"));

/**
 * @typedef {object} SeatLook
 * @property {number} count
 * @property {(string | null)[]} [cards] Face up, in a replay.
 * @property {boolean} turn
 * @property {boolean} yours The reader sits here.
 * @property {{text: string, tone?: string}[]} tags
 */

export class Seats {
  left = element("div", { class: "seats seats-left" });
  top = element("div", { class: "seats seats-top" });
  right = element("div", { class: "seats seats-right" });
  bottom = element("div", { class: "seats seats-bottom" });
  #table;
  #art;
  #seats = [];
  #arrangement = "";

  /**
   * @param {import("../table/contract.js").Table} table
   * @param {(card: string | null) => SVGElement} art
   */
  constructor(table, art) {
    this.#table = table;
    this.#art = art;
  }

  /**
   * @param {number} count
   * @param {number} near The seat at the bottom.
   * @param {number} perSide How many sit on the left, and on the right.
   * @param {{rightwards?: boolean}} [way] Whether the next to play sits on the right, as at Truco.
   */
  arrange(count, near, perSide, { rightwards = false } = {}) {
    if (this.#arrangement === `${count}:${near}`) return;
    this.#arrangement = `${count}:${near}`;
    this.#seats = Array.from({ length: count }, (_, seat) => this.#create(seat));
    const others = [...this.#seats.slice(near + 1), ...this.#seats.slice(0, near)].map(({ box }) => box);
    others.forEach((box, index) => {
      // Round an oval with flattened ends, for a large screen: the power spreads out those at its sides.
      const angle = (2 * Math.PI * (index + 1)) / count;
      box.style.setProperty("--across", (Math.sin(angle) * (rightwards ? 1 : -1)).toFixed(3));
      box.style.setProperty("--down", (Math.sign(Math.cos(angle)) * Math.abs(Math.cos(angle)) ** 0.7).toFixed(3));
    });
    if (rightwards) others.reverse();
    this.bottom.replaceChildren(this.#seats[near].box);
    this.left.replaceChildren(...others.splice(0, perSide));
    this.right.replaceChildren(...others.splice(others.length - perSide));
    this.top.replaceChildren(...others);
  }

  /**
   * @param {number} seat
   * @param {SeatLook} look
   */
  show(seat, { count, cards, turn, yours, tags }) {
    const parts = this.#seats[seat];
    const fan = cards ?? Array(Math.min(count, BACKS_SHOWN)).fill(null);
    parts.box.toggleAttribute("data-turn", turn);
    parts.box.toggleAttribute("data-open", Boolean(cards));
    parts.fan.setAttribute("aria-hidden", String(!cards));
    redraw(parts.fan, fan, () => fan.map((card) => element("span", {}, this.#art(card))));
    redraw(parts.count, count, () => [
      element("span", { "aria-hidden": "true" }, String(count)),
      element("span", { class: "visually-hidden" }, cardCount(count)),
    ]);
    setText(parts.prompt, turn && yours ? gettext("Your turn") : "");
    redraw(parts.tags, tags, () => tags.map(({ text, tone }) => element("span", { "data-tone": tone }, text)));
  }

  /**
   * A speech bubble that passes. The caption says the same in full, for screen readers too.
   * @param {number} seat
   * @param {string} text
   */
  shout(seat, text) {
    const parts = this.#seats[seat];
    clearTimeout(parts.quiet);
    parts.bubble.replaceChildren(element("span", {}, text));
    parts.quiet = setTimeout(() => setText(parts.bubble, ""), SHOUT_MS);
  }

  /**
   * A larger bubble, beside the seat, for what a player says or signals.
   * @param {number} seat
   * @param {(Node | string)[]} content
   * @param {string} [tone]
   */
  speak(seat, content, tone = "talk") {
    const parts = this.#seats[seat];
    if (!parts) return;
    clearTimeout(parts.silence);
    parts.speech.replaceChildren(element("span", { "data-tone": tone }, ...content));
    parts.silence = setTimeout(() => parts.speech.replaceChildren(), SPEECH_MS);
  }

  /**
   * Where a seat's cards fly from and to.
   * @param {number} seat
   * @returns {HTMLElement}
   */
  spot(seat) {
    return this.#seats[seat].box;
  }

  #create(seat) {
    const fan = element("span", { class: "seat-fan" });
    const count = element("span", { class: "seat-count" });
    const tags = element("span", { class: "seat-tags" });
    const bubble = element("span", { class: "seat-bubble", "aria-hidden": "true" });
    const speech = element("span", { class: "seat-speech", "aria-hidden": "true" });
    const prompt = element("b", { class: "seat-prompt" });
    const held = element("div", { class: "seat-held" }, fan, count, prompt);
    const box = element("div", { class: "card-seat", "data-seat": seat }, this.#table.plate(seat), held, tags, bubble, speech);
    return { box, fan, count, prompt, tags, bubble, speech, quiet: 0, silence: 0 };
  }
}
