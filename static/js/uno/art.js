// Our own design for the UNO deck: each colour has a shape, so that no card rests on colour alone.

import { at, cardSvg, dot, fill, INK, lettering, line, PAPER, rect, svg } from "../cards/svg.js";
import { cardName, COLOURS, splitCard } from "./names.js";

const NIGHT = "#232139";

// Each shape fills a square of about 100 around the origin; `centre` is where a symbol looks centred in it.
const LOOKS = {
  red: { field: "#d62f35", ink: "#b01c24", corner: PAPER, shape: "M0-44a44 44 0 1 0 .01 0Z", centre: 0 },
  yellow: { field: "#f9c11c", ink: "#5c3d00", corner: INK, shape: "M0-52 48 0 0 52-48 0Z", centre: 0 },
  green: { field: "#17854a", ink: "#0e6335", corner: PAPER, shape: "M0-52 48 38H-48Z", centre: 9 },
  blue: { field: "#1f68cf", ink: "#164fa3", corner: PAPER, shape: "M-37-37H37V37H-37Z", centre: 0 },
};

function shape(colour, paint) {
  const path = line(LOOKS[colour].shape, paint, 10);
  path.setAttribute("fill", paint);
  return path;
}

/**
 * @param {string | null} card Such as `red-5` or `wild-draw4`; null draws the back.
 * @param {string | null} [named] The colour that a played wild stands for.
 * @returns {SVGElement}
 */
export function unoCard(card, named = null) {
  if (!card) return cardSvg(cardName(null), ...back());
  const { colour, symbol } = splitCard(card);
  return cardSvg(cardName(card), ...(colour ? coloured(colour, symbol) : wild(symbol, named)));
}

/**
 * A colour's shape alone, the size of the text around it.
 * @param {string} colour
 */
export function colourSign(colour) {
  const box = { class: "card-sign", viewBox: "-58 -58 116 116", "aria-hidden": true };
  return svg("svg", box, shape(colour, "currentColor"));
}

function coloured(colour, symbol) {
  const { field, ink, corner, centre } = LOOKS[colour];
  const scale = (symbol === "draw2" ? 0.46 : 0.6) * (colour === "green" ? 0.84 : 1);
  return [
    rect(4, 4, 92, 132, 6, field),
    fill("M96 30V130a6 6 0 0 1-6 6H14Z", "#0000001a"),
    at(54, 94, 0.68, shape(colour, PAPER)),
    at(54, 94 + centre * 0.68, scale, sign(symbol, ink)),
    ...index(symbol, colour, corner),
  ];
}

function wild(symbol, named) {
  const look = LOOKS[named];
  const shapes = at(54, 96, 0.84, rect(-42, -42, 84, 84, 16, NIGHT), fourShapes());
  const penalty = [dot(54, 96, 20, PAPER), at(53, 96, 0.36, sign(symbol, INK))];
  return [
    rect(4, 4, 92, 132, 6, look?.field ?? NIGHT),
    shapes,
    ...(symbol === "draw4" ? penalty : []),
    ...index(symbol, named, look?.corner ?? PAPER),
  ];
}

// It hugs the top left corner, which is all that shows of a card in a full hand.
function index(symbol, colour, paint) {
  const mark = symbol.startsWith("draw")
    ? at(26, 24, 0.44, sign(symbol, paint))
    : at(23, 24, 0.48, sign(symbol, paint));
  return colour ? [mark, at(22, 54, 0.17, shape(colour, paint))] : [mark];
}

function fourShapes() {
  const spots = [-19, 19].flatMap((y) => [-19, 19].map((x) => [x, y]));
  return svg("g", {}, ...COLOURS.map((colour, i) => at(...spots[i], 0.32, shape(colour, LOOKS[colour].field))));
}

function sign(symbol, paint) {
  if (symbol === "wild") return fill("M0-36Q6-6 32 0 6 6 0 36-6 6-32 0-6-6 0-36Z", paint);
  if (symbol === "skip") return line("M0-27a27 27 0 1 0 .01 0ZM-18 18 18-18", paint, 10);
  if (symbol === "reverse") return line("M-24-15H24M11-29 25-15 11-1M24 15H-24M-11 1-25 15-11 29", paint, 9);
  if (symbol.startsWith("draw")) return lettering(`+${symbol.at(-1)}`, paint);
  if (!"69".includes(symbol)) return lettering(symbol, paint);
  return svg("g", {}, at(0, -5, 0.9, lettering(symbol, paint)), line("M-13 34H13", paint, 7));
}

// The waves of Copacabana's pavement.
function back() {
  const wave = (y) => line(`M15 ${y}q8.75-13 17.5 0t17.5 0 17.5 0 17.5 0`, "#9a6fc4", 6);
  return [rect(5, 5, 90, 130, 6, "#4d2a78"), ...[23, 42, 61, 80, 99, 118].map(wave)];
}
