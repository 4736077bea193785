// The French-suited deck. Tables, rules pages and lessons all draw it from here.

import { at, cardSvg, dot, fill, INK, lettering, line, PAPER, rect, svg, upsideDown } from "../cards/svg.js";
import { cardName } from "./names.js";

const RED = "#c8242b";
const GOLD = "#e9a820";
const BLUE = "#1f5a96";
const CLAY = "#a83a22";

// Each suit fills a square of 100 around the origin.
const SUITS = {
  d: "M0-52Q17-23 41 0 17 23 0 52-17 23-41 0-17-23 0-52Z",
  s: "M0-52C14-29 46-13 46 12 46 35 17 40 5 22 6 36 10 44 18 50H-18C-10 44-6 36-5 22-17 40-46 35-46 12-46-13-14-29 0-52Z",
  h: "M0 49C-14 26-47 5-47-21-47-52-9-55 0-26 9-55 47-52 47-21 47 5 14 26 0 49Z",
  c: "M-13-8A23 23 0 1 1 13-8 23 23 0 1 1 5 19C6 35 10 44 18 50H-18C-10 44-6 35-5 19A23 23 0 1 1-13-8Z",
};

// Each pip's column and row, from -1 to 1.
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]));
const SIX = [...CORNERS, [-1, 0], [1, 0]];
const ENDS = [-1, 1].map((y) => [0, y * 0.8]);
const PIPS = {
  2: ENDS,
  3: [-1, 0, 1].map((y) => [0, y]),
  4: CORNERS,
  5: [...CORNERS, [0, 0]],
  6: SIX,
  7: [...SIX, [0, -0.5]],
};

const inkOf = (suit) => ("dh".includes(suit) ? RED : INK);
const pip = (suit, x, y, size) => at(x, y, size / 100, fill(SUITS[suit], inkOf(suit)));

/**
 * @param {string | null} card Such as `7h`; null draws the back.
 * @returns {SVGElement}
 */
export function trucoCard(card) {
  if (!card) return cardSvg(cardName(null), ...back());
  const [rank, suit] = card;
  // One large index, as on a deck for weak eyes: a card on a phone is a thumb wide.
  const index = [at(21, 25, 0.54, lettering(rank, inkOf(suit))), pip(suit, 21, 60, 26)];
  return cardSvg(cardName(card), ...index, ...picture(rank, suit));
}

/**
 * A suit's sign alone, the size of the text around it.
 * @param {string} suit
 */
export function suitSign(suit) {
  return svg("svg", { class: "card-sign", viewBox: "-52 -52 104 104", "aria-hidden": true }, pip(suit, 0, 0, 100));
}

function picture(rank, suit) {
  if (rank === "A") return [line("M60 62a34 34 0 1 0 .01 0Z", GOLD, 2), pip(suit, 60, 95, 48)];
  if (rank in PIPS) {
    const size = PIPS[rank].length > 3 ? 21 : 30;
    return [
      rect(39, 9, 53, 122, 6, "#f6ead2"),
      ...PIPS[rank].map(([x, y]) => pip(suit, 65.5 + 13.5 * x, 70 + 42 * y, size)),
    ];
  }
  return [rect(39, 9, 53, 122, 6, "#f6ead2"), at(65.5, 62, 1, ...courtier(rank, suit))];
}

function courtier(rank, suit) {
  const robe = "dh".includes(suit) ? RED : BLUE;
  const skin = { K: "#c98d5f", Q: "#9a6238", J: "#e8b98c" }[rank];
  const hair = {
    Q: "M-17-12C-30 4-27 26-14 26H14C27 26 30 4 17-12Z",
    K: "M-19-14h38V10H-19Z",
    J: "M-18-14h36l3 22H-21Z",
  };
  const headwear = {
    K: [fill("M-18-12-22-42-10-29 0-47 10-29 22-42 18-12Z", GOLD), dot(0, -21, 3.5, robe)],
    Q: [
      fill("M-16-12-19-29-8-23 0-35 8-23 19-29 16-12Z", GOLD),
      ...[-19, 0, 19].map((x) => dot(x, x ? -31 : -38, 3.2, robe)),
    ],
    J: [fill("M3-22C4-38 13-45 23-46 23-35 17-26 3-22Z", GOLD), fill("M-22-11C-24-31 18-33 21-11Z", robe)],
  };
  return [
    fill("M-26.5 44C-26.5 30-16 22 0 22S26.5 30 26.5 44V63a6 6 0 0 1-6 6h-41a6 6 0 0 1-6-6Z", robe),
    fill(hair[rank], rank === "K" ? "#8b8580" : INK),
    fill("M-17 25 0 38 17 25 0 18Z", GOLD),
    rect(-14, -16, 28, 38, 14, skin),
    ...(rank === "K" ? [fill("M-15 6Q0 12 15 6C15 22 6 28 0 33-6 28-15 22-15 6Z", PAPER)] : []),
    dot(-6, -2, 1.9, INK),
    dot(6, -2, 1.9, INK),
    line("M-4 12Q0 15.5 4 12", rank === "Q" ? PAPER : CLAY, 2),
    ...headwear[rank],
    at(0, 53, 0.2, fill(SUITS[suit], PAPER)),
  ];
}

// Quarter circles, as on the tiled walls of Brasília.
function back() {
  const tiles = () => [
    fill("M12 13H50A38 38 0 0 1 12 51Z", PAPER),
    fill("M12 13H36A24 24 0 0 1 12 37Z", CLAY),
    fill("M88 13V51A38 38 0 0 1 50 13Z", "#cf6a3c"),
  ];
  return [
    rect(6, 6, 88, 128, 5, CLAY),
    ...tiles(),
    upsideDown(...tiles()),
    fill("M50 46 72 70 50 94 28 70Z", GOLD),
    dot(50, 70, 8, CLAY),
  ];
}
