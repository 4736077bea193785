// @ts-check
// A club's pages: buttons that ask first, print or copy, and the part that refreshes by itself.
import { gettext } from "../i18n.js";
import { byId } from "../lib/dom.js";

const PRESS_MS = 1500;
let pressedAt = -Infinity;
let lastDrawn = "";

/** @param {HTMLElement} button @param {HTMLElement} source */
async function copy(button, source) {
  getSelection()?.selectAllChildren(source);
  // Over plain HTTP, as on a school's network, there is no clipboard: the text stays selected.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(source.textContent ?? "");
  button.textContent = gettext("Copied");
}

document.addEventListener("click", (event) => {
  pressedAt = -Infinity;
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!button) return;
  const { confirm: question, copy: source, print: prints } = button.dataset;
  if (question && button.form?.checkValidity() && !confirm(question)) event.preventDefault();
  if (source) copy(button, byId(source)).catch(() => {});
  if (prints !== undefined) print();
});

document.addEventListener("pointerdown", () => (pressedAt = performance.now()));

document.addEventListener("htmx:beforeSwap", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  // Redrawing would swallow a tap that has begun, and for nothing would lose a screen reader its place.
  if (performance.now() - pressedAt < PRESS_MS || detail.serverResponse === lastDrawn) detail.shouldSwap = false;
  else lastDrawn = detail.serverResponse;
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if ([403, 404].includes(detail.xhr.status)) location.reload(); // signed out, or no longer a member
  byId("club-offline").hidden = Boolean(detail.successful);
});
