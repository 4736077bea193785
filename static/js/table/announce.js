// Live regions for screen readers. Each sentence is a new node, so a repeated one is heard again.
import { element } from "./dom.js";

const KEEP_MS = 10_000;
const polite = element("div", { class: "visually-hidden", "aria-live": "polite", "data-announcements": true });
const assertive = element("div", { class: "visually-hidden", "aria-live": "assertive", "data-announcements": true });
document.body.append(polite, assertive);

/**
 * @param {string} text
 * @param {boolean} [urgent] Interrupts whatever is being read.
 */
export function announce(text, urgent = false) {
  if (!text) return;
  const line = element("p", {}, text);
  (urgent ? assertive : polite).append(line);
  setTimeout(() => line.remove(), KEEP_MS);
}
