// The games of a file, to pick one from.
import { gettext, language, ngettext } from "../i18n.js";
import { element } from "../lib/dom.js";

/**
 * @typedef {object} Listed
 * @property {number} number
 * @property {string} game
 * @property {string} white
 * @property {string} black
 * @property {string} event
 * @property {string} date
 * @property {string} result
 * @property {number} plies
 * @property {string} text
 * @property {string | null} error
 */

const PAGE = 50;

/** @param {Listed} game */
export function titleOf({ number, white, black }) {
  return white || black ? `${white || "?"} × ${black || "?"}` : gettext("Game %(number)s", { number });
}

/** @param {Listed} game */
export const resultOf = ({ result }) => (result === "*" ? "" : result.replaceAll("1/2", "½"));

/**
 * A file's "2026.12.25" as the reader writes dates, without the parts that the file does not know.
 * @param {Listed} game
 */
export function dateOf({ date }) {
  const [, year, month, day] = /^(\d{4})(?:\.(0[1-9]|1[0-2])(?:\.(0[1-9]|[12]\d|3[01]))?)?(?:\.\?\?)*$/.exec(date) ?? [];
  if (!year) return date.includes("?") ? "" : date;
  const parts = { timeZone: "UTC", year: "numeric", month: month && "short", day: day && "numeric" };
  return new Date(`${year}-${month ?? "01"}-${day ?? "01"}T00:00:00Z`).toLocaleDateString(language, parts);
}

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export class GameList {
  /** @type {Listed[]} */
  games = [];
  /** @type {Listed[]} */
  #found = [];

  /**
   * @param {HTMLElement} root
   * @param {Record<string, {name: string}>} kinds
   * @param {(game: Listed) => void} pick
   */
  constructor(root, kinds, pick) {
    Object.assign(this, { root, kinds, pick });
    this.rows = root.querySelector("ul");
    this.filter = root.querySelector("input");
    this.more = root.querySelector("[data-more]");
    this.filter.addEventListener("input", () => this.#search());
    this.more.addEventListener("click", () => this.#addPage()[0]?.firstChild.focus());
  }

  /** @param {Listed[]} games */
  fill(games) {
    this.games = games;
    this.filter.value = "";
    const n = games.length;
    this.root.querySelector("h1").textContent = ngettext("%(n)s game in the file", "%(n)s games in the file", n, { n });
    this.#search();
  }

  #search() {
    const words = folded(this.filter.value).split(/\s+/).filter(Boolean);
    this.#found = this.games.filter(({ white, black, event, date }) => {
      const text = folded(`${white} ${black} ${event} ${date}`);
      return words.every((word) => text.includes(word));
    });
    this.root.querySelector("[data-count]").textContent = this.#found.length ? "" : gettext("No game matches that.");
    this.rows.replaceChildren();
    this.#addPage();
  }

  #addPage() {
    const shown = this.rows.children.length;
    const rows = this.#found.slice(shown, shown + PAGE).map((game) => this.#row(game));
    this.rows.append(...rows);
    this.more.hidden = shown + PAGE >= this.#found.length;
    return rows;
  }

  /** @param {Listed} game */
  #row(game) {
    const n = Math.ceil(game.plies / 2);
    const facts = [`#${game.number}`, this.kinds[game.game].name, game.event, dateOf(game)];
    if (n) facts.push(ngettext("%(n)s move", "%(n)s moves", n, { n }));
    const button = element(
      "button",
      { class: "import-row" },
      element("strong", {}, titleOf(game)),
      element("span", { class: "numeric" }, resultOf(game)),
      element("small", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    );
    if (game.error) button.append(element("small", { class: "import-fault" }, game.error));
    button.addEventListener("click", () => this.pick(game));
    return element("li", {}, button);
  }
}
