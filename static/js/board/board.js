// One board for chess and damas: it shows the snapshot, and on top of it the player's own unconfirmed move.
import { gettext } from "../i18n.js";
import { element } from "../lib/dom.js";
import { Grid } from "./grid.js";
import { Hand } from "./hand.js";
import { listen } from "./input.js";
import { Material } from "./material.js";
import { animate, stopAnimating } from "./motion.js";
import { meantAction } from "./premoves.js";
import { pathOf } from "./squares.js";
import { consequences, readPosition } from "./words.js";

/** @implements {import("../table/contract.js").GameView} */
export class Board {
  /** @type {import("../table/contract.js").Snapshot} */
  snapshot;
  /** What is shown, the unconfirmed move included. @type {import("./contract.js").Position} */
  position = new Map();
  /** It is played at that ply or never. @type {{path: string[], ply: number} | null} */
  premove = null;
  /** @type {string | null} */
  #unconfirmed = null;
  /** @type {string[]} */
  #hint = [];
  #flipped = false;
  /** What else the newest move did, known only if the position before it was here. @type {{seq: number, words: string} | null} */
  #seen = null;
  /** @type {Promise<unknown>} */
  #moving = Promise.resolve();

  /**
   * @param {HTMLElement} root
   * @param {import("../table/contract.js").Table} table
   * @param {import("./contract.js").BoardRules} rules
   */
  constructor(root, table, rules) {
    this.table = table;
    this.rules = rules;
    this.grid = new Grid(rules.pieceName);
    this.hand = new Hand(this);
    this.element = element("div", { class: "board" }, this.grid.element);
    root.replaceChildren(this.element);
    this.material = [0, 1].map((seat) => new Material(seat, rules.worth));
    for (const side of this.material) table.plate(side.seat).append(side.element);
    listen(this.grid, this.hand);
  }

  get myTurn() {
    return this.snapshot.legal.length > 0 && !this.#unconfirmed;
  }

  /** Whose pieces the player moves. On a review board that is whoever is to move. */
  get seat() {
    const { legal, you } = this.snapshot;
    return this.myTurn ? this.position.get(pathOf(legal[0])[0])?.seat : you;
  }

  /** The squares of the pieces that can be picked up. */
  get movable() {
    const { legal, options, replay, status } = this.snapshot;
    if (this.myTurn) return legal.map((action) => pathOf(action)[0]);
    const early = this.table.premoves && status === "playing" && !replay && !options.touch_move;
    return early ? [...this.position.keys()].filter((square) => this.owns(square)) : [];
  }

  /** @param {string} square */
  owns(square) {
    return this.position.has(square) && this.position.get(square).seat === this.seat;
  }

  /** @param {import("../table/contract.js").Snapshot} snapshot */
  render(snapshot) {
    const previous = this.snapshot;
    this.snapshot = snapshot;
    this.grid.turnTo((snapshot.you ?? 0) ^ Number(this.#flipped));
    if (previous && momentOf(previous) === momentOf(snapshot)) return this.draw();

    const [before, sent] = [this.position, this.#unconfirmed];
    const advance = previous && snapshot.last ? snapshot.ply - previous.ply : 0;
    const confirmed = sent && advance === 1 && snapshot.last.action === sent;
    if (confirmed || advance === (sent ? 2 : 1)) this.#witness(confirmed ? this.rules.read(previous.view) : before);
    if (!confirmed) stopAnimating(this.grid);
    this.#unconfirmed = null;
    this.#hint = [];
    this.position = this.rules.read(snapshot.view);
    // Between a move and its confirmation, the piece picked up for a premove stays in hand.
    if (!confirmed || this.myTurn || snapshot.status !== "playing") this.hand.reset();
    this.draw();
    if (advance === (sent ? 2 : 1) && before.has(pathOf(snapshot.last.action)[0])) {
      this.#show(before, this.rules.play(before, snapshot.last.action), 0);
    }
    this.#tryPremove(advance);
  }

  draw() {
    const { path, from, at, targets } = this.hand.selection;
    const hops = path.length > 1 ? this.rules.play(this.position, this.rules.partial(path)) : null;
    // Until a capture ends, its victims stay on the board and its man stays a man.
    const position = new Map(this.position);
    if (hops) position.delete(from);
    if (hops) position.set(at, this.position.get(from));
    for (const side of this.material) side.show(this.position);
    this.grid.draw(position, {
      selected: [at],
      target: targets,
      taken: hops?.captured,
      movable: [...this.movable, at],
      forced: this.myTurn && !hops ? this.rules.forced?.(this.snapshot.legal) : [],
      check: [this.rules.checked?.(position)],
      last: pathOf(this.#unconfirmed ?? this.snapshot.last?.action ?? ""),
      premove: this.premove?.path,
      hint: this.#hint,
    });
  }

  /** @param {boolean} slide */
  showHop(slide) {
    const { path, targets } = this.hand.selection;
    this.draw();
    if (slide) animate(this.grid, this.position, { routes: [path.slice(-2)], captured: [] });
    this.table.sound("capture");
    this.table.say(gettext("Keep capturing: %(squares)s.", { squares: [...new Set(targets)].join(", ") }));
  }

  /**
   * Shows the move at once, and sends it.
   * @param {string} action
   * @param {number} hopsShown How many of its hops the player has already seen.
   */
  send(action, hopsShown) {
    const before = this.position;
    const play = this.rules.play(before, action);
    stopAnimating(this.grid);
    this.hand.selection.path = [];
    this.#unconfirmed = action;
    this.#hint = [];
    this.position = play.position;
    this.draw();
    this.#show(before, play, hopsShown);
    this.table.act(action);
  }

  /** @param {string} action */
  playTyped(action) {
    this.send(action, 0);
  }

  /** @param {string[]} path */
  setPremove(path) {
    this.premove = { path, ply: this.snapshot.ply + (this.#unconfirmed ? 2 : 1) };
    this.table.announce(gettext("Premove set: %(from)s to %(to)s.", { from: path[0], to: path.slice(1).join(", ") }));
  }

  rollback() {
    stopAnimating(this.grid);
    this.#unconfirmed = this.premove = null;
    this.position = this.rules.read(this.snapshot.view);
    this.hand.selection.path = [];
    this.hand.reset();
    this.draw();
  }

  flip() {
    this.#flipped = !this.#flipped;
    this.grid.turnTo(1 - this.grid.bottom);
    return this.grid.bottom;
  }

  async settled() {
    await this.#moving;
  }

  /** @param {string} action */
  showHint(action) {
    this.#hint = pathOf(action);
    this.draw();
    this.table.say(gettext("Hint: %(squares)s", { squares: this.#hint.join(" → ") }));
  }

  /** @param {import("../table/contract.js").Entry} entry */
  describe(entry) {
    const more = this.#seen && this.#seen.seq === entry.seq ? this.#seen.words : "";
    return `${this.rules.describe(entry, this.table.playerName(entry.seat))} ${more}`.trim();
  }

  prompt() {
    const squares = [...new Set(this.rules.forced?.(this.snapshot.legal))].join(", ");
    return squares && gettext("Capturing is compulsory: play from %(squares)s.", { squares });
  }

  readPosition() {
    return readPosition(this.position, this.rules);
  }

  /** @param {string} text */
  parseTyped(text) {
    if (!this.myTurn) return null;
    const { bound, selection } = this.hand;
    const legal = this.snapshot.legal.filter((action) => !bound || action.startsWith(selection.from));
    return this.rules.parseTyped(text, this.position, legal);
  }

  /**
   * @param {import("./contract.js").Position} before
   * @param {import("./contract.js").Play} play
   * @param {number} hopsShown
   */
  #show(before, play, hopsShown) {
    const [route, ...others] = play.routes;
    const routes = [route.slice(hopsShown), ...others].filter((squares) => squares.length > 1);
    this.#moving = animate(this.grid, before, { routes, captured: play.captured.slice(hopsShown) });
    if (this.rules.checked?.(play.position)) this.table.sound("check");
    else this.table.sound(play.captured.length ? "capture" : "move");
  }

  /** @param {import("./contract.js").Position} before The position that the last move was made in. */
  #witness(before) {
    const { action, seq } = this.snapshot.last;
    this.#seen = before.has(pathOf(action)[0]) ? { seq, words: consequences(before, action, this.rules) } : null;
  }

  /** @param {number} advance How many plies the game has just gone on by. */
  #tryPremove(advance) {
    const { premove, snapshot } = this;
    if (!premove || (advance === 1 && snapshot.ply < premove.ply && snapshot.status === "playing")) return;
    this.premove = null;
    const due = snapshot.ply === premove.ply ? snapshot.legal : [];
    const action = meantAction(this.rules, premove.path, due);
    if (action) return this.send(action, 0);
    this.draw();
    if (due.length) this.table.say(gettext("Your premove is not legal now."));
  }
}

/**
 * Equal for two snapshots that differ only in what the board does not show, such as an offer.
 * @param {import("../table/contract.js").Snapshot} snapshot
 */
function momentOf({ view, ply, status, legal }) {
  return JSON.stringify([view.fen, ply, status, legal]);
}
