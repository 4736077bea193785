// The inbox and the open tables. htmx redraws them at each nudge, and puts the focus back by id.

import { cutFor } from "../deal/keep.js";
import "./nudges.js";

const { body } = document;
const PRESS_MS = 1500;
let pressedAt = -Infinity;
/** @type {Element | null} */
let focusedPart = null;

body.addEventListener("pointerdown", () => (pressedAt = performance.now()));
for (const release of ["click", "pointercancel"]) body.addEventListener(release, () => (pressedAt = -Infinity));

body.addEventListener("htmx:beforeSwap", (event) => {
  const part = event.detail.target;
  // Replacing a button between the press and the release would swallow the tap.
  if (performance.now() - pressedAt < PRESS_MS) {
    event.detail.shouldSwap = false;
    setTimeout(() => globalThis.htmx.ajax("GET", part.getAttribute("hx-get"), part), 300);
  } else if (part.contains(document.activeElement)) {
    focusedPart = part;
  }
});

body.addEventListener("htmx:afterSwap", (event) => {
  if (focusedPart !== event.detail.target) return;
  if (document.activeElement === body) focusedPart.focus({ preventScroll: true });
  focusedPart = null;
});

/** The turns and invitations on show, in words, by their links' ids. */
function waiting() {
  const links = [...document.querySelectorAll("[data-news] .match-link")];
  return new Map(links.map((link) => [link.id, `${link.closest("[data-news]").dataset.news}: ${link.textContent}.`]));
}

// A redrawn list says nothing to a screen reader, so what is new in it is told.
let told = waiting();
body.addEventListener("htmx:afterSwap", () => {
  const now = waiting();
  const news = [...now].filter(([id, words]) => told.get(id) !== words).map(([, words]) => words);
  if (news.length) document.getElementById("lists-news").replaceChildren(news.join(" "));
  told = now;
});

body.addEventListener("lobby-connection", (event) => {
  document.getElementById("lists-offline").hidden = event.detail.online;
});

// Whoever sits at a card table cuts the deck, after this page has shown the seed's hash.
body.addEventListener("submit", ({ target: form }) => {
  const { match, commitment } = form.dataset;
  if (commitment) form.elements.cut.value = cutFor({ id: match, shuffle: { commitment } });
});
