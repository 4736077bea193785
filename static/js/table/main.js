// The table page: the game first, and then the parts around it.
import { gameLoaded } from "./game.js";

/** Every script that the page itself names has run by then, and so listens before the socket opens. */
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** Fetches what stands in <template data-later>, and resolves once its stylesheets apply. */
function fetchTheRest() {
  const links = [...document.querySelectorAll("template[data-later]")].flatMap(({ content }) => [...content.children]);
  document.head.append(...links);
  const applied = (link) => new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
  return Promise.all(links.filter(({ rel }) => rel === "stylesheet").map(applied));
}

gameLoaded.then(() => Promise.all([fetchTheRest(), parsed])).then(() => import("./parts.js"));
