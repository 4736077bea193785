// Live regions for screen readers. Each sentence is a new node, so a repeated one is heard again.
import { element } from "../lib/dom.js";

const KEEP_MS = 10_000;
const READY_MS = 400;
const polite = element("div", { class: "visually-hidden", "aria-live": "polite", "data-announcements": true });
const assertive = element("div", { class: "visually-hidden", "aria-live": "assertive", "data-announcements": true });
document.body.append(polite, assertive);

/** Screen readers miss what is put in a region as it appears, so the first lines wait. @type {[string, boolean][] | null} */
let early = [];
setTimeout(() => {
  const waiting = early;
  early = null;
  for (const line of waiting) announce(...line);
}, READY_MS);

/**
 * @param {string} text
 * @param {boolean} [urgent] Interrupts whatever is being read.
 */
export function announce(text, urgent = false) {
  if (!text) return;
  if (early) return void early.push([text, urgent]);
  const line = element("p", {}, text);
  (urgent ? assertive : polite).append(line);
  setTimeout(() => line.remove(), KEEP_MS);
}
