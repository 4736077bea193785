// @ts-check
// Buttons and forms that call a tournament's routes, as their attributes say:
//   data-call="POST rounds/"   the method and route; a form's field fills a {name} in it
//   data-body                  JSON to send, to which a form adds its fields
//   data-result                sends a result to the data-route around the button
//   data-confirm, data-done    a question to ask first; what to say afterwards
//   data-then="open"           goes to the tournament that answers; "leave" goes to this one's page
//   data-then="latest"         does the same as "leave", but only from a chosen tab or round
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { parsed } from "./morph.js";

const PATIENCE_MS = 30_000;
const SHOWN_MS = { success: 2500, error: 8000 };
/** @type {Set<HTMLElement>} */
const busy = new Set();
let hiding = 0;

/**
 * @param {string} id The tournament's.
 * @param {() => Promise<unknown>} refresh Shows what a call has changed.
 */
export function wireCalls(id, refresh) {
  /** @param {HTMLElement} source */
  async function call(source) {
    const { confirm: question, then, done } = source.dataset;
    if (busy.has(source) || (question && !confirm(question))) return;
    const { method, route, body } = requestOf(source);
    busy.add(source);
    try {
      const answer = await api(`tournaments/${id}/${route}`, { method, body, timeoutMs: PATIENCE_MS });
      if (then === "latest" ? location.search : then) return location.assign(`/t/${then === "open" ? answer.id : id}/`);
      tell(done ?? "", "success");
      await refresh();
      if (source instanceof HTMLFormElement) source.reset();
      else source.closest(".scoring details")?.removeAttribute("open");
    } catch (error) {
      tell(/** @type {Error} */ (error).message, "error");
    } finally {
      busy.delete(source);
    }
  }

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button[data-call], button[data-result]");
    if (button instanceof HTMLElement) call(button);
  });
  document.addEventListener("submit", (event) => {
    if (!(event.target instanceof HTMLFormElement && event.target.dataset.call)) return;
    event.preventDefault();
    call(event.target);
  });
}

/** @param {string} text Nothing hides the last message. @param {"success" | "error"} kind */
export function tell(text, kind) {
  const notice = Object.assign(byId("problem"), { textContent: text, hidden: !text, className: `notice ${kind}` });
  clearTimeout(hiding);
  hiding = setTimeout(() => (notice.hidden = true), SHOWN_MS[kind]);
}

/** Fetches a page or a part of one. Null if it cannot be had just now. @param {string} address */
export async function fetchPart(address) {
  const response = await fetch(address).catch(() => null);
  return response?.ok ? response.text().then(parsed, () => null) : null;
}

/** @param {HTMLElement} source */
function requestOf(source) {
  const { call = source.closest("[data-route]")?.getAttribute("data-route") ?? "", result } = source.dataset;
  const [method, route = ""] = call.split(" ");
  const body = result ? { result } : JSON.parse(source.dataset.body ?? "{}");
  if (source instanceof HTMLFormElement) {
    for (const [name, value] of new FormData(source)) {
      if (Array.isArray(body[name])) body[name].push(value);
      else body[name] = value || null;
    }
  }
  return { method, route: route.replace(/\{(\w+)\}/, (_, name) => encodeURIComponent(body[name].trim())), body };
}
