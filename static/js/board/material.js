// Under each player's name: their colour, and the pieces that they are ahead by.
import { gettext } from "../i18n.js";
import { element } from "../lib/dom.js";
import { artOf, sideName } from "./squares.js";

export class Material {
  element = element("span", { class: "plate-side" });

  /**
   * @param {number} seat
   * @param {import("./contract.js").BoardRules["worth"]} worth
   */
  constructor(seat, worth) {
    this.seat = seat;
    this.worth = worth;
  }

  /** @param {import("./contract.js").Position} position */
  show(position) {
    const surplus = Object.fromEntries(Object.keys(this.worth).map((kind) => [kind, 0]));
    for (const { kind, seat } of position.values()) if (kind in surplus) surplus[kind] += seat === this.seat ? 1 : -1;
    const key = JSON.stringify(surplus);
    if (this.element.dataset.shown === key) return;
    this.element.dataset.shown = key;

    const counts = Object.entries(surplus);
    const lead = counts.reduce((sum, [kind, count]) => sum + count * this.worth[kind], 0);
    // Always the white pictures: the black ones vanish on the felt.
    const picture = (kind) => element("i", { class: "piece", "data-piece": artOf({ seat: 0, kind }) });
    const pieces = counts.flatMap(([kind, count]) => Array.from({ length: count }, () => picture(kind)));
    const figure = element("b", { role: "img", "aria-label": gettext("ahead by %(lead)s", { lead }) }, `+${lead}`);
    const colour = element("span", { class: pieces.length ? "visually-hidden" : null }, sideName(this.seat).toLowerCase());
    this.element.replaceChildren(colour, ...pieces, lead > 0 ? figure : "");
  }
}
