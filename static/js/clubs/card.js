// @ts-check
// Signs in with the key that a card's QR code put after the "#".
import { byId } from "../lib/dom.js";
import { forgetVisit } from "../lib/storage.js";

const scanned = /** @type {HTMLFormElement} */ (byId("scanned"));

function takeKey() {
  const key = location.hash.slice(1);
  if (!key || key === "main") return;
  history.replaceState(null, "", location.pathname); // Back must not lead the next pupil to it.
  /** @type {HTMLInputElement} */ (scanned.elements.namedItem("key")).value = key;
  scanned.hidden = false;
  byId("typed").hidden = true;
  if ("atOnce" in scanned.dataset) scanned.submit();
}

addEventListener("hashchange", takeKey);
if ("atOnce" in scanned.dataset) forgetVisit();
takeKey();
