// @ts-check
// Says how long the tournament on the form would take, at every change.
import { api } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";

const SETTLE_MS = 200;
const form = /** @type {HTMLFormElement} */ (byId("new-tournament"));
let waiting = 0;

async function estimate() {
  const turn = waiting;
  const answers = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  answers.delete("csrfmiddlewaretoken");
  const answer = await api(`${form.dataset.estimate}?${answers}`).catch(() => null);
  if (turn === waiting) setText(byId("estimate"), answer?.text ?? "");
}

form.addEventListener("input", () => {
  clearTimeout(waiting);
  waiting = setTimeout(estimate, SETTLE_MS);
});
addEventListener("pageshow", estimate);
