// @ts-check
// Offers players' names under every <input data-player>, as a combobox. A <datalist> would hide João from "joao".
import { gettext, ngettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { element } from "../lib/dom.js";
import { meant } from "./names.js";

/** @typedef {import("./names.js").Found} Found */

const PAUSE_MS = 150;
const KEPT_IN_SIGHT = 3;

class Suggestions {
  active = -1;
  timer = 0;
  /** The last answer, and what it was asked for. */
  known = { typed: "", players: /** @type {Found[]} */ ([]) };

  /**
   * @param {HTMLInputElement} input
   * @param {string} id
   */
  constructor(input, id) {
    this.input = input;
    this.list = element("ul", { id, class: "suggestions", role: "listbox", "aria-label": gettext("Suggested players"), hidden: true });
    this.count = element("span", { class: "visually-hidden", role: "status" });
    const [wrapper, focused] = [element("div", { class: "suggesting" }), input === document.activeElement];
    input.replaceWith(wrapper);
    wrapper.append(input, this.list, this.count);
    if (focused) input.focus();
    const roles = { role: "combobox", "aria-autocomplete": "list", "aria-controls": id, "aria-expanded": "false" };
    for (const [name, value] of Object.entries(roles)) input.setAttribute(name, value);
    input.addEventListener("input", () => this.askSoon());
    input.addEventListener("keydown", (event) => this.press(event));
    input.form?.addEventListener("submit", () => this.spellOut(), { capture: true });
    input.addEventListener("blur", () => this.offer([]));
    // The field keeps the focus, or the list would close before the tap ends.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  askSoon() {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(async () => {
      const typed = this.input.value;
      const none = { results: [] };
      const { results } = typed.trim() ? await api(`players/?q=${encodeURIComponent(typed.slice(0, 100))}`).catch(() => none) : none;
      if (typed !== this.input.value) return;
      this.known = { typed, players: results };
      if (this.input === document.activeElement) this.offer(results);
    }, PAUSE_MS);
  }

  /** The server takes exact names, so "joao" becomes "João" as its form is sent. A search stays as typed. */
  spellOut() {
    const { typed, players } = this.known;
    if (typed === this.input.value && this.input.dataset.player !== "submit") this.input.value = meant(typed, players) ?? typed;
  }

  /** @param {Found[]} players */
  offer(players) {
    const n = players.length;
    clearTimeout(this.timer);
    this.list.replaceChildren(...players.map((player, index) => this.option(player, index)));
    this.list.hidden = !n;
    this.input.setAttribute("aria-expanded", String(n > 0));
    this.count.textContent = n ? ngettext("%(n)s suggestion", "%(n)s suggestions", n, { n }) : "";
    this.highlight(-1);
    this.list.children[Math.min(n, KEPT_IN_SIGHT) - 1]?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Found} player
   * @param {number} index
   */
  option({ username, real_name: realName, program }, index) {
    const option = element("li", { id: `${this.list.id}-${index}`, role: "option" }, realName ?? username);
    if (realName) option.append(" ", element("small", { class: "muted" }, username));
    if (program) option.append(" ", element("span", { class: "badge info" }, gettext("Program")));
    option.addEventListener("click", () => {
      this.input.value = username;
      for (const type of ["input", "change"]) this.input.dispatchEvent(new Event(type, { bubbles: true }));
      this.offer([]);
      if (this.input.dataset.player === "submit") this.input.form?.submit();
    });
    return option;
  }

  /** @param {number} index -1 for none. */
  highlight(index) {
    this.active = index;
    [...this.list.children].forEach((option, each) => option.setAttribute("aria-selected", String(each === index)));
    if (index < 0) return this.input.removeAttribute("aria-activedescendant");
    this.input.setAttribute("aria-activedescendant", this.list.children[index].id);
    this.list.children[index].scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const options = /** @type {HTMLElement[]} */ ([...this.list.children]);
    if (!options.length) return;
    if (event.key === "ArrowDown") this.highlight((this.active + 1) % options.length);
    else if (event.key === "ArrowUp") this.highlight((this.active > 0 ? this.active : options.length) - 1);
    else if (event.key === "Enter" && this.active >= 0) options[this.active].click();
    else if (event.key === "Escape") this.offer([]);
    else return;
    event.preventDefault();
  }
}

document.querySelectorAll("input[data-player]").forEach((input, index) => {
  new Suggestions(/** @type {HTMLInputElement} */ (input), `player-suggestions-${index}`);
});
