// What Truco and UNO tables share: the felt, the seats, the hand, and the path from a snapshot to the screen.

import { gettext, pgettext } from "../i18n.js";
import { measure } from "../lib/box.js";
import { element } from "../lib/dom.js";
import { isPlaying, playerAt } from "../table/players.js";
import { Buttons } from "./buttons.js";
import { Hand } from "./hand.js";
import { keepingFocus, redraw } from "./keyed.js";
import { Seats } from "./seats.js";
import { Stage } from "./stage.js";

/** @typedef {import("../table/contract.js").Snapshot} Snapshot */
/** @typedef {import("./stage.js").Scene} Scene */

/** About how many letters of a caption fit a small phone at the usual size. */
const TWO_LINES = 80;

/**
 * A game adds `scenesFor(before, after)`, `draw(scene)`, `perform(scene, origin)`, `pick(card, button)`,
 * `press(key)`, `secrets(scene)`, `controlFor(action)` and `actionName(action)`, and the members of a GameView that
 * need its words.
 */
export class CardTable {
  /** @type {Snapshot | null} The newest one, which the scene in sight may lag behind. */
  snapshot = null;
  /** @type {string | null} The turn action that waits for the server's word. */
  sent = null;
  /** @type {string[]} Actions that may be sent at any moment. */
  calls = [];
  stage = new Stage((scene) => this.#enter(scene));
  buttons = new Buttons((key) => this.press(key));
  caption = element("p", { class: "card-caption" });
  talkSlot = element("div", { class: "card-talk" });
  centre = element("div", { class: "card-centre" });
  #turns = 0;

  /**
   * @param {HTMLElement} root
   * @param {import("../table/contract.js").Table} table
   * @param {{name: string, art: (card: string | null) => SVGElement}} game
   */
  constructor(root, table, { name, art }) {
    this.table = table;
    this.seats = new Seats(table, art);
    this.hand = new Hand(art, (card, button) => {
      this.#announceWait();
      this.pick(card, button);
    });
    const { left, top, right, bottom } = this.seats;
    this.arena = element("div", { class: "card-arena" }, left, top, right, this.centre);
    const dock = element("div", { class: "card-dock" }, bottom, this.buttons.element);
    this.felt = element("div", { class: `card-table ${name}` }, this.arena, this.caption, this.talkSlot, dock, this.hand.element);
    root.replaceChildren(this.felt);
    measure(this.felt, (width, height) => {
      this.felt.toggleAttribute("data-narrow", width <= 600);
      const aboveResult = innerHeight >= innerWidth && Boolean(root.closest(".table-view:not([data-status=playing])"));
      this.felt.toggleAttribute("data-cramped", aboveResult && height <= 400);
      this.felt.toggleAttribute("data-sideways", !aboveResult && height <= 420 && width >= height * 1.2);
      this.felt.toggleAttribute("data-large", width >= 740 && height >= 620);
      this.felt.toggleAttribute("data-low-and-wide", height <= 340 && width >= 480);
    });
    measure(this.centre);
    // The page's panels stop short of the player's own edge, so that they can chat and still play.
    const ownEdge = new ResizeObserver(() => {
      const height = this.felt.getBoundingClientRect().bottom - dock.getBoundingClientRect().top;
      document.documentElement.style.setProperty("--own-edge", `${Math.ceil(height)}px`);
    });
    for (const part of [this.felt, this.hand.element]) ownEdge.observe(part);
  }

  /** What may be done right now. Nothing is played on a scene that has passed, or twice. */
  get legal() {
    const { legal } = this.snapshot;
    return this.sent || !this.stage.current ? legal.filter((action) => this.calls.includes(action)) : legal;
  }

  /** Whether the player has buttons to press, now or later. */
  get inPlay() {
    return isPlaying(this.snapshot) && !this.snapshot.replay && !this.snapshot.outcome;
  }

  get behind() {
    return !this.stage.current;
  }

  /** The seat at the bottom. */
  get near() {
    const { replay, view, you } = this.snapshot;
    return ((you ?? 0) + (replay ? this.#turns : 0)) % view.counts.length;
  }

  /** In a replay, brings the next seat to the bottom, where its cards are large enough to read. */
  flip() {
    this.#turns += 1;
    this.stage.cut([{ ...this.stage.newest, lively: false, hold: 0 }]);
    this.table.announce(this.table.playerName(this.near));
    return this.near;
  }

  /** @param {Snapshot} snapshot */
  render(snapshot) {
    const before = this.snapshot;
    const plies = before ? snapshot.ply - before.ply : -1;
    this.snapshot = snapshot;
    this.felt.hidden = !snapshot.view.counts;
    if (this.felt.hidden) return;
    if (plies === 0 && JSON.stringify(snapshot.view) === JSON.stringify(before.view)) {
      this.stage.newest.snapshot = snapshot;
      return this.refresh();
    }

    const replaying = snapshot.replay || before?.replay;
    const follows = before?.view.counts && (replaying ? plies === 1 : plies > 0);
    const scenes = this.scenesFor(follows ? before : null, snapshot);
    if (snapshot.final) scenes.length = 1;
    this.#confide(scenes);
    // A match that this page sees from its very start opens with the deal.
    const justDealt = snapshot.view.events[0]?.type === "dealt" && snapshot.status === "playing";
    if (!before && snapshot.id && justDealt) scenes[0].lively = true;
    const onlyACall = plies === 1 && this.calls.includes(snapshot.last?.action);
    const ownMove = this.stage.current && snapshot.last?.seat === snapshot.you;
    if (!onlyACall) this.sent = null;
    if (follows && !replaying && !ownMove) this.stage.add(scenes);
    else this.stage.cut(scenes);
    if (!this.stage.current) this.refresh();
  }

  /** @param {string} action */
  send(action) {
    if (!this.legal.includes(action)) return;
    if (!this.calls.includes(action)) this.sent = action;
    this.refresh();
    this.table.act(action);
  }

  /** @param {string} action Typed from what was heard, which is the present, so no pause holds it up. */
  playTyped(action) {
    if (!this.stage.current) this.stage.cut([this.stage.newest]);
    this.send(action);
  }

  rollback() {
    this.sent = null;
    this.refresh();
  }

  /** Draws the scene in sight again, after something other than the game has changed. */
  refresh() {
    if (!this.stage.scene) return;
    const draw = () => this.draw(this.stage.scene);
    keepingFocus(this.felt, draw, () => this.hand.focusTarget);
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  speak(seat, text) {
    this.seats.speak(seat, [element("bdi", {}, text)]);
  }

  settled() {
    return this.stage.settled();
  }

  /** @param {string} action */
  showHint(action) {
    this.#clearHint();
    this.controlFor(action)?.toggleAttribute("data-hint", true);
    this.table.say(gettext("Hint: %(action)s", { action: this.actionName(action) }));
  }

  /** @param {{title?: string, text: string, tone?: string}} caption What has just happened. */
  showCaption({ title = "", text, tone = "" }) {
    this.caption.dataset.tone = tone;
    this.caption.toggleAttribute("data-long", text.length > TWO_LINES);
    redraw(this.caption, [title, text], () => [element("b", {}, title), " ", element("span", {}, text)]);
  }

  /**
   * The cards at the bottom: the player's own, any seat's in a replay, or backs for a spectator.
   * @param {Record<string, any>} view
   * @returns {(string | null)[]}
   */
  nearCards(view) {
    this.hand.element.setAttribute(
      "aria-label",
      this.snapshot.you === this.near ? gettext("Your cards") : this.table.playerName(this.near),
    );
    const hidden = !view.hand.length && !isPlaying(this.snapshot);
    return view.hands?.[this.near] ?? (hidden ? Array(view.counts[this.near]).fill(null) : view.hand);
  }

  /**
   * Who is really behind a seat, where its name does not say.
   * @param {number} seat
   * @returns {{text: string}[]}
   */
  standIn(seat) {
    const player = playerAt(this.snapshot, seat);
    if (player?.left && !this.snapshot.replay) return [{ text: pgettext("a player", "left") }];
    return player?.bot && player.username ? [{ text: gettext("bot") }] : [];
  }

  /**
   * Tells what this player alone may know. The ear keeps no pauses: it comes just after the page's public news.
   * @param {Scene[]} scenes
   */
  #confide(scenes) {
    const lines = scenes.filter(({ lively }) => lively).map((scene) => this.secrets(scene));
    queueMicrotask(() => lines.forEach((line) => this.table.announce(line)));
  }

  /** A card that cannot be played yet shakes, which cannot be heard. */
  #announceWait() {
    const { to_act: seats, you } = this.snapshot;
    if (!this.inPlay || this.legal.some((action) => !this.calls.includes(action))) return;
    this.table.announce(seats.includes(you) ? gettext("One moment") : gettext("Wait for your turn."));
  }

  /** @param {Scene} scene */
  #enter(scene) {
    const played = scene.view.events?.find((event) => event.type === "played");
    // Measured first: the card is about to leave the hand.
    const origin = scene.lively && played ? this.#placeOf(played).getBoundingClientRect() : undefined;
    this.#clearHint();
    this.refresh();
    if (scene.lively) this.perform(scene, origin);
  }

  #placeOf({ seat, card }) {
    if (seat !== this.near) return this.seats.spot(seat);
    return this.hand.buttonFor(card) ?? this.hand.element;
  }

  #clearHint() {
    for (const hinted of this.felt.querySelectorAll("[data-hint]")) hinted.removeAttribute("data-hint");
  }
}
