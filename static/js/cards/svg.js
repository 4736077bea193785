// The strokes that both decks are drawn with. A card is 100 wide and 140 high.

export const PAPER = "#fffaf0";
export const INK = "#221c1a";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Element} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A filled outline. */
export const fill = (d, colour) => svg("path", { d, fill: colour });

/** A line with round ends. */
export const line = (d, colour, width) =>
  svg("path", {
    d,
    fill: "none",
    stroke: colour,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

export const rect = (x, y, width, height, rx, colour) => svg("rect", { x, y, width, height, rx, fill: colour });

export const dot = (cx, cy, r, colour) => svg("circle", { cx, cy, r, fill: colour });

/** Moves drawings that are centred on the origin. */
export const at = (x, y, scale, ...children) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...children);

/** The same drawings as the player across the table sees them. */
export const upsideDown = (...children) => svg("g", { transform: "rotate(180 50 70)" }, ...children);

/**
 * A blank card with drawings on it.
 * @param {string} name What a screen reader calls it.
 * @param {...Element} children
 */
export function cardSvg(name, ...children) {
  const paper = svg("rect", { x: 0.5, y: 0.5, width: 99, height: 139, rx: 9, fill: PAPER, stroke: "#00000040" });
  return svg("svg", { class: "card-art", viewBox: "0 0 100 140", role: "img", "aria-label": name }, paper, ...children);
}

// Our own lettering, 40 by 60, so that a card looks the same on every phone.
const LETTERS = {
  0: "M20 4C9 4 5 15 5 30s4 26 15 26 15-11 15-26S31 4 20 4Z",
  1: "M10 14 23 4V56",
  2: "M6 16C7 8 13 4 20 4c8 0 14 5 14 13C34 31 12 40 6 56H35",
  3: "M7 11C10 6 15 4 20 4c8 0 13 5 13 12 0 8-7 12-15 12 10 0 17 5 17 14S28 56 20 56C13 56 8 53 5 48",
  4: "M28 56V4L3 42H37",
  5: "M32 4H11L8 28c4-3 8-4 12-4 9 0 15 6 15 16S28 56 19 56C13 56 8 53 5 49",
  6: "M30 6C16 1 5 12 5 36c0 13 6 20 15 20s15-7 15-16-6-16-14-16S6 29 5 38",
  7: "M5 4H35C25 20 19 36 16 56",
  8: "M20 28c-8 0-13-5-13-12S12 4 20 4s13 5 13 12-5 12-13 12C11 28 5 34 5 42s6 14 15 14 15-6 15-14-6-14-15-14Z",
  9: "M10 54C24 59 35 48 35 24 35 11 29 4 20 4S5 11 5 20s6 16 14 16 15-5 16-14",
  A: "M2 56 20 4 38 56M8 41H32",
  J: "M16 4H31V41C31 51 26 56 18 56 11 56 7 52 5 46",
  Q: "M20 4C8 4 2 15 2 29s6 25 18 25 18-11 18-25S32 4 20 4ZM22 40 38 59",
  K: "M6 4V56M34 4 7 35M17 26 36 56",
  "+": "M22 17V45M8 31H36",
};

/**
 * Letters centred on the origin.
 * @param {string} text
 * @param {string} colour
 */
export function lettering(text, colour) {
  const left = 2 - 22 * text.length;
  return svg("g", {}, ...[...text].map((letter, i) => at(left + 44 * i, -30, 1, line(LETTERS[letter], colour, 10.5))));
}
