// @ts-check
// "Try your mistakes again": the positions before a player's marked moves, as puzzles.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { setText } from "../lib/dom.js";

/** Another move than the engine's will do, if it loses less chance than an inaccuracy. */
const GOOD_ENOUGH = 0.06;

/** @typedef {import("./tree.js").Node} Node */

export class Retry {
  /** The marked move that is being tried again. @type {Node | null} */
  #mistake = null;
  #answered = false;

  /** @param {import("./board.js").AnalysisBoard} page */
  constructor(page) {
    this.page = page;
    page.part("retry-start").addEventListener("click", () => this.#pose(this.mistakes[0]));
    page.part("retry-next").addEventListener("click", () => this.#pose(this.#following));
    page.part("retry-show").addEventListener("click", () => this.#reveal());
    page.part("retry-stop").addEventListener("click", () => this.#pose(undefined));
  }

  get active() {
    return this.#mistake !== null;
  }

  /** Whether the board waits for an answer. */
  get asking() {
    return this.active && !this.#answered;
  }

  /** The player's own in a match that they played, and otherwise both sides'. */
  get mistakes() {
    const { played, review, match } = this.page;
    const mine = (/** @type {Node} */ node) => [null, undefined, node.frame.last?.seat].includes(match?.seat);
    return played.filter((node) => review.verdictOn(node)?.judgement && mine(node));
  }

  get #following() {
    return this.mistakes.find((node) => node.ply > (this.#mistake?.ply ?? 0));
  }

  stop() {
    this.#mistake = null;
    this.page.part("retry").hidden = true;
  }

  /** @param {string} action */
  async answer(action) {
    const { page } = this;
    const mistake = this.#mistake;
    const verdict = mistake && page.review.verdictOn(mistake);
    if (!mistake?.parent || !verdict) return;
    this.#say(gettext("Checking your move…"));
    try {
      const frame = await page.frameAfter(mistake.parent, action);
      const good = action === verdict.best || (action !== verdict.action && (await this.#holds(frame, verdict)));
      if (this.#mistake !== mistake) return;
      if (good) return this.#settle(mistake.parent.add(frame), gettext("Well done! That is a good move."));
      this.#say(action === verdict.action ? gettext("That was the move in the game. Look for another.") : gettext("There is better. Try again."));
    } catch (error) {
      this.#say(/** @type {Error} */ (error).message);
    }
    page.stage.board.rollback();
  }

  /**
   * @param {import("./tree.js").Frame} frame After the player's answer.
   * @param {import("./review.js").Verdict} verdict
   */
  async #holds(frame, verdict) {
    const { game, rules } = this.page;
    const { lines, result } = await api("analysis/lines/", { body: { game, rules, position: frame.view.fen, lines: 1 } });
    const chance = 1 - (lines.length ? lines[0].chance : result);
    return verdict.chance + (verdict.lost ?? 0) - chance < GOOD_ENOUGH;
  }

  /** @param {Node | undefined} mistake */
  #pose(mistake) {
    const { page } = this;
    if (!mistake?.parent) {
      this.stop();
      page.refresh();
      return page.part("retry-start").focus({ preventScroll: true });
    }
    page.go(mistake.parent);
    [this.#mistake, this.#answered] = [mistake, false];
    const [n, of] = [this.mistakes.indexOf(mistake) + 1, this.mistakes.length];
    setText(page.part("retry-title"), gettext("Mistake %(n)s of %(of)s", { n, of }));
    this.#say(gettext("The game went %(move)s. Find a better move.", { move: page.nameOf(mistake, true) }));
    page.part("retry").hidden = false;
    this.#offer();
    page.part("retry").focus({ preventScroll: true });
    page.part("board").scrollIntoView({ block: "nearest" });
  }

  async #reveal() {
    const { page } = this;
    const mistake = this.#mistake;
    const verdict = mistake && page.review.verdictOn(mistake);
    if (!mistake?.parent || !verdict) return;
    try {
      const better = mistake.parent.add(await page.frameAfter(mistake.parent, verdict.best));
      if (this.#mistake === mistake) this.#settle(better, gettext("%(move)s was better.", { move: page.nameOf(better, true) }));
    } catch (error) {
      this.#say(/** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {Node} answer
   * @param {string} words
   */
  #settle(answer, words) {
    this.page.node = answer;
    this.#answered = true;
    this.#say(words);
    this.#offer();
  }

  #offer() {
    const { page } = this;
    page.part("retry-show").hidden = this.#answered;
    page.part("retry-next").hidden = !this.#following;
    page.part("retry-next").classList.toggle("primary", this.#answered);
    page.refresh();
  }

  /** @param {string} words */
  #say(words) {
    setText(this.page.part("retry-words"), words);
  }
}
