// @ts-check
// Keeps every small board on the page up to date, those that are added later too.
import { Socket } from "./lib/socket.js";

const MOST_BOARDS = 24;
let watched = "";
let started = false;

const boards = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-small-board]")]);

const socket = new Socket("/ws/boards/", {
  opened() {
    watched = "";
    watch();
  },
  received({ pictures = {} }) {
    for (const board of boards()) {
      const picture = pictures[board.dataset.smallBoard ?? ""];
      if (picture) board.replaceChildren(...new DOMParser().parseFromString(picture, "text/html").body.childNodes);
    }
  },
});

function watch() {
  const all = document.hidden ? [] : boards().map((board) => board.dataset.smallBoard);
  const ids = [...new Set(all)].slice(0, MOST_BOARDS);
  if (ids.length && !started) {
    started = true;
    socket.start();
  }
  if (ids.join() !== watched && socket.send({ type: "watch", ids })) watched = ids.join();
}

new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
document.addEventListener("visibilitychange", watch);
watch();
