// @ts-check
// Keeps a tap from reaching something that it was not aimed at.
import { element } from "./dom.js";

/** Longer than the gap in a double tap, and shorter than reading what has appeared. */
const SHIELD_MS = 450;

/**
 * Covers the place where an element is now, for a moment, whatever comes to be there. Keys still work.
 * @param {Element} target
 */
export function shield(target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  const cover = element("div", { "data-shield": true });
  Object.assign(cover.style, { position: "fixed", zIndex: 200, left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px`, touchAction: "manipulation" });
  cover.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.
  document.body.append(cover);
  cover.animate([], SHIELD_MS).onfinish = () => cover.remove();
}

/**
 * Makes a double tap on any button inside `root` count once.
 * @param {HTMLElement} root
 * @param {string} repeatable A selector for the buttons that are meant to be tapped again and again.
 */
export function ignoreSecondTaps(root, repeatable) {
  /** @param {MouseEvent} event */
  const cover = ({ detail, target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (detail && button && !button.matches(repeatable)) shield(button);
  };
  root.addEventListener("click", cover, true);
}
