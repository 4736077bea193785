// @ts-check
// Saving an analysis on the site, and sharing its link.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { enable, onPress, setText } from "../lib/dom.js";
import { stored } from "./tree.js";
import { ensurePlayer, share } from "./visitor.js";

/** @typedef {{id: string, url: string, title: string, saved_at: string, yours: boolean}} Saved */

export class Saving {
  /** @type {Saved | null} */
  saved = null;

  /** @param {import("./board.js").AnalysisBoard} page */
  constructor(page) {
    this.page = page;
    this.title = /** @type {HTMLInputElement} */ (page.part("title"));
    onPress(page.part("save"), () => this.#save(this.saved));
    onPress(page.part("save-new"), () => this.#save(null));
    onPress(page.part("share"), async () => this.#say(await share(this.#link)));
  }

  /**
   * @param {Saved | null} saved
   * @param {string} title For one that has not been saved.
   */
  open(saved, title) {
    const link = this.page.part("link");
    this.saved = saved;
    this.title.value = saved?.title ?? title.slice(0, this.title.maxLength);
    this.page.part("shared").hidden = !saved;
    this.page.part("save-new").hidden = !saved?.yours;
    setText(this.page.part("save"), saved && !saved.yours ? gettext("Save a copy") : gettext("Save"));
    link.setAttribute("href", saved?.url ?? "/study/");
    setText(link, this.#link);
    this.#say("");
  }

  get #link() {
    return location.origin + (this.saved?.url ?? "");
  }

  /** @param {Saved | null} over The one to replace. */
  async #save(over) {
    const { game, rules, position, root } = this.page;
    const body = { game, rules, position, title: this.title.value, nodes: stored(root) };
    enable(this.page.part("save"), false);
    try {
      await ensurePlayer();
      this.open(await this.#send(body, over), "");
      this.page.keep();
      this.#say(gettext("Saved. Whoever has the link can read it."));
    } catch (error) {
      this.#say(/** @type {Error} */ (error).message);
    }
    enable(this.page.part("save"), true);
  }

  /**
   * One that has been deleted since, or was another account's, is saved as a new one.
   * @param {object} body
   * @param {Saved | null} over
   */
  async #send(body, over) {
    if (!over?.yours) return api("boards/", { body });
    return api(`boards/${over.id}/`, { body, method: "PUT" }).catch((error) => {
      if (![403, 404].includes(error.status)) throw error;
      return api("boards/", { body });
    });
  }

  /** @param {string} words */
  #say(words) {
    setText(this.page.part("saved-words"), words);
  }
}
