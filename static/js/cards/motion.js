// Cards in flight. The table is always drawn in its final state first, so none of this can leave it wrong.

import { element, prefersStillness } from "../lib/dom.js";

const FLIGHT = { duration: 340, easing: "cubic-bezier(.2, .8, .25, 1)", fill: "backwards" };

/**
 * Flies a card that is already in its place in from somewhere else.
 * @param {Element} card
 * @param {DOMRect | undefined} from
 * @param {number} [delay]
 */
export function flyIn(card, from, delay = 0) {
  if (!from || prefersStillness()) return;
  const to = card.getBoundingClientRect();
  if (!to.width) return;
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const start = { translate: `${x}px ${y}px`, scale: Math.min(from.height / to.height, 1.5), opacity: delay ? 0 : 1 };
  card.animate([start, { opacity: 1, offset: 0.15 }, { translate: "0 0", scale: 1 }], { ...FLIGHT, delay });
}

/**
 * Flies a passing copy of a card from one part of the table to another.
 * @param {SVGElement} art
 * @param {HTMLElement} from
 * @param {Element} to
 * @param {number} [delay]
 */
export function flyAcross(art, from, to, delay = 0) {
  if (prefersStillness()) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const ghost = element("span", { class: "card-ghost", "aria-hidden": "true" }, art);
  from.append(ghost);
  const x = end.x + end.width / 2 - start.x - start.width / 2;
  const y = end.y + end.height / 2 - start.y - start.height / 2;
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { translate: `${x}px ${y}px`, scale: 0.4, opacity: 0 }];
  const flight = ghost.animate(frames, { ...FLIGHT, duration: 460, delay });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/**
 * Draws the eye to something that has just changed.
 * @param {Element} target
 */
export function pop(target) {
  if (!prefersStillness()) target.animate({ scale: [1, 1.3, 1] }, { duration: 380, easing: "ease-out" });
}

/**
 * A shake of the head.
 * @param {Element} target
 */
export function refuse(target) {
  if (!prefersStillness()) target.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, { duration: 240 });
}

/**
 * A shout across the whole table, gone in a second.
 * @param {HTMLElement} arena
 * @param {string} text
 */
export function splash(arena, text) {
  if (prefersStillness()) return;
  const shout = element("b", { class: "card-splash", "aria-hidden": "true" }, text);
  arena.append(shout);
  const frames = { scale: [0.2, 1.15, 1, 1, 1.2], opacity: [0, 1, 1, 1, 0], offset: [0, 0.14, 0.24, 0.8, 1] };
  const showing = shout.animate(frames, 1100);
  showing.onfinish = showing.oncancel = () => shout.remove();
}
