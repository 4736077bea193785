// @ts-check
// Keeps the number of people who are looking up to date on each quick-pairing button.
import { gettext } from "../i18n.js";
import { setText } from "../lib/dom.js";

document.body.addEventListener("seeking-changed", (event) => {
  const waiting = /** @type {CustomEvent<Record<string, number>>} */ (event).detail;
  for (const count of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-pool]"))) {
    const looking = waiting[count.dataset.pool ?? ""] ?? 0;
    setText(count, looking ? gettext("%(waiting)s waiting", { waiting: looking }) : "");
    count.hidden = !looking;
    count.parentElement?.classList.toggle("gold", looking > 0);
  }
});
