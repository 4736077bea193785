// @ts-check
// The page for the wall. Lists too long for the screen turn their own pages.
import { byId, prefersStillness } from "../lib/dom.js";
import { follow } from "./follow.js";

const TURN_EVERY_MS = 8000;
const hold = byId("hold");
const isHeld = () => hold.getAttribute("aria-pressed") === "true";

function turnPages() {
  for (const list of isHeld() ? [] : document.querySelectorAll(".turning")) {
    const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
    const top = atEnd ? 0 : list.scrollTop + list.clientHeight * 0.85;
    list.scrollTo({ top, behavior: prefersStillness() ? "auto" : "smooth" });
  }
}

hold.addEventListener("click", () => hold.setAttribute("aria-pressed", String(!isHeld())));
byId("full-screen").hidden = !("requestFullscreen" in document.documentElement);
byId("full-screen").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
setInterval(turnPages, TURN_EVERY_MS);
follow({});
