// @ts-check
// Asks for a Truco match's review, and shows the page again once it is done.
import { api } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";

const POLL_MS = 1500;
const waiting = byId("waiting");

/** @param {string} method */
async function ask(method) {
  try {
    const { status } = await api(`matches/${waiting.dataset.match}/review/`, { method });
    if (status === "done") return location.reload();
    setTimeout(ask, POLL_MS, status === "none" ? "POST" : "GET");
  } catch (error) {
    const { status, message } = /** @type {import("../lib/api.js").ApiError} */ (error);
    setText(waiting, message);
    if (!status) setTimeout(ask, POLL_MS, method);
  }
}

ask("POST");
