// The parts of the Truco table that only show things: the score, the vira, the trick, the partner's cards.

import { gettext, ngettext } from "../i18n.js";
import { syncChildren } from "../cards/keyed.js";
import { element } from "../lib/dom.js";
import { suitSign, trucoCard } from "./art.js";
import { chalked } from "./chalk.js";
import { cardName } from "./names.js";
import { trickInSight } from "./scenes.js";

/** @typedef {import("./words.js").TrucoWords} Words */

// Where each player's card lands, in playing order from the bottom: [card widths right, card heights down, degrees].
const LANDINGS = {
  2: [[0.56, 0.1, 4], [-0.56, -0.1, -5]],
  4: [[0, 0.52, 2], [1.1, 0, 6], [0, -0.52, -2], [-1.1, 0, -6]],
  6: [[0, 0.53, 1], [1.1, 0.5, -5], [1.1, -0.5, 5], [0, -0.53, -1], [-1.1, -0.5, -5], [-1.1, 0.5, 5]],
}; // prettier-ignore

const unseen = (text) => element("span", { class: "visually-hidden" }, text);
const unheard = (text) => element("span", { "aria-hidden": "true" }, text);

/**
 * @param {Words} words
 * @param {number} ours The side at the bottom.
 */
export function scoreboard(words, ours) {
  const { games, score, stake, tricks } = words.view;
  const pips = (n) => {
    const label = ngettext("%(n)s game won", "%(n)s games won", n, { n });
    return element("div", { class: "truco-games", role: "img", "aria-label": label }, ...[0, 1].map((game) => element("i", { "data-won": game < n })));
  };
  const tally = (side) =>
    element(
      "div",
      { class: "truco-tally", "data-side": side === ours ? "ours" : "theirs" },
      element("span", {}, words.side(side)),
      words.bestOfThree ? pips(games[side]) : "",
      element("b", {}, String(score[side])),
      chalked(score[side]),
    );
  const mark = (side) => {
    if (side === undefined) return element("li", { "aria-hidden": "true" });
    const result = side === null ? "tied" : side === ours ? "ours" : "theirs";
    return element(
      "li",
      { "data-side": result },
      unheard({ tied: "=", ours: "✓", theirs: "✕" }[result]),
      unseen(words.trickMark(side)),
    );
  };
  const marks = element("ol", { "aria-label": gettext("Tricks") }, ...[0, 1, 2].map((index) => mark(tricks[index])));
  return [
    element("div", { class: "truco-score" }, tally(ours), tally(1 - ours)),
    element("div", { class: "truco-tricks" }, unheard(gettext("Tricks")), marks),
    element("div", { class: "truco-stake" }, element("span", {}, gettext("Worth")), element("b", {}, String(stake))),
  ];
}

/** @param {string | null} vira */
export function viraCorner(vira) {
  const stock = element("span", { class: "truco-stock", "aria-hidden": "true" }, trucoCard(null));
  return vira
    ? [element("small", {}, gettext("Vira")), stock, element("span", { class: "truco-card" }, trucoCard(vira))]
    : [stock];
}

/** @param {string[]} manilhas Weakest first. */
export function manilhaCorner(manilhas) {
  const chip = (card) =>
    element("li", { "data-suit": card[1] }, unheard(card[0]), suitSign(card[1]), unseen(cardName(card)));
  const list = element("ol", { "aria-label": gettext("Strongest first") }, ...manilhas.map(chip).reverse());
  return [element("small", {}, gettext("Manilhas")), list];
}

/**
 * @param {HTMLElement} area
 * @param {Words} words
 * @param {number} near The seat at the bottom.
 */
export function showTrick(area, words, near) {
  const { view } = words;
  const { cards, finished, seat: winner } = trickInSight(view);
  const seats = view.counts.length;
  const trick = `${view.hand_number}.${view.played.length - Number(finished)}`;
  const keys = cards.map(({ seat, card }) => `${trick}:${near}:${seat}:${card}`);
  syncChildren(area, keys, (_, index) => {
    const { seat, card, covered } = cards[index];
    const played = faceUp(card, words, `${words.who.subject(seat)}: `);
    const [x, y, turn] = LANDINGS[seats][(seat - near + seats) % seats];
    for (const [name, value] of Object.entries({ x, y, turn })) played.style.setProperty(`--${name}`, value);
    played.dataset.seat = seat;
    if (covered) played.append(element("span", { class: "hand-badge" }, gettext("face down")));
    return played;
  });
  cards.forEach(({ seat }, index) => {
    const verdict = winner === null ? "tied" : seat === winner ? "won" : "lost";
    area.children[index].dataset.result = finished ? verdict : "";
  });
}

/**
 * All that a hand of eleven is decided on, in one place.
 * @param {Words} words
 */
export function elevenPanel(words) {
  const { vira, partners } = words.view;
  const group = (title, cards) =>
    element(
      "figure",
      { "data-cards": cards.length },
      element("figcaption", {}, title),
      element("div", {}, ...cards.map((card) => faceUp(card, words))),
    );
  const hands = Object.entries(partners).map(([seat, cards]) => group(words.who.subject(Number(seat)), cards));
  return vira ? [group(gettext("Vira"), [vira]), ...hands] : hands;
}

function faceUp(card, words, owner = "") {
  const art = trucoCard(card);
  art.setAttribute("aria-label", owner + words.card(card));
  return element("span", { class: "truco-card", "data-manilha": words.view.manilhas.includes(card) }, art);
}
