// The UNO table: what it shows of a scene, and what a tap on it sends.

import { gettext } from "../i18n.js";
import { refuse } from "../cards/motion.js";
import { CardTable } from "../cards/table.js";
import { matchTyped, sentences, timerNote } from "../cards/words.js";
import { unoCard } from "./art.js";
import { performEvents } from "./effects.js";
import { cardName, inOrder, placeName, seatAfter, splitCard } from "./names.js";
import { ColourPanel, ShownHand } from "./panels.js";
import { Piles } from "./piles.js";
import { handsMoved, isOver, unoScenes } from "./scenes.js";
import { SwapPanel } from "./swap.js";
import { playableIn, UnoWords } from "./words.js";

/** How many players sit on the left, and on the right, by the number of seats. */
const PER_SIDE = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2];

export class UnoTable extends CardTable {
  calls = ["uno", "catch"];
  piles = new Piles(() => (this.legal.includes("draw") ? this.send("draw") : this.#explain(this.piles.pile)));
  #colours = new ColourPanel((colour) => this.#choose(colour));
  #swap = new SwapPanel((seat) => this.#swapWith(seat));
  #shown = new ShownHand(() => this.refresh());
  /** @type {string | null} The wild whose colour is being chosen. */
  #wild = null;
  /** @type {string | null} The 7 whose swap is being chosen. */
  #seven = null;
  /** @type {string | null} The card that follows a call made for the player. */
  #afterCall = null;

  /**
   * @param {HTMLElement} root
   * @param {import("../table/contract.js").Table} table
   */
  constructor(root, table) {
    super(root, table, { name: "uno", art: unoCard });
    this.centre.append(this.piles.element);
    this.arena.append(this.#shown.element, this.#colours.element, this.#swap.element);
  }

  render(snapshot) {
    super.render(snapshot);
    const waiting = this.#afterCall;
    if (!waiting || snapshot.legal.includes("uno")) return;
    this.#afterCall = null;
    if (snapshot.legal.includes(waiting)) this.table.act(waiting);
    else this.rollback();
  }

  /** By correspondence nobody races to catch a missed call, so the page makes it, before the card. */
  send(action) {
    const owesCall = this.snapshot.pace === "correspondence" && this.legal.includes("uno");
    if (!owesCall || this.calls.includes(action) || !this.legal.includes(action)) return super.send(action);
    if (!action.startsWith("play:") && this.snapshot.view.exposed !== this.snapshot.you) return super.send(action);
    this.sent = this.#afterCall = action;
    super.send("uno");
  }

  rollback() {
    this.#afterCall = null;
    super.rollback();
  }

  scenesFor(before, after) {
    if (!playableIn(after.legal).has(this.#wild)) this.#wild = null;
    if (!playableIn(after.legal).has(this.#seven)) this.#seven = null;
    return unoScenes(before, after);
  }

  draw({ snapshot, view, lively }) {
    const words = new UnoWords(this.table, snapshot, view);
    const { legal } = this;
    const playable = playableIn(legal);
    const canDraw = legal.includes("draw");
    this.felt.dataset.seats = view.counts.length;
    this.#drawSeats(snapshot, view);
    this.piles.show(words, { canDraw, mustDraw: canDraw && !playable.size, lively });
    this.#drawHand(view, playable, lively);
    this.buttons.show(this.inPlay ? this.#choices(words) : []);
    this.#shown.show(words);
    this.#colours.show({
      open: Boolean(this.#wild && !snapshot.outcome) || legal.includes("colour:red"),
      cancellable: Boolean(this.#wild),
      hand: view.hand,
    });
    const target = (seat) => ({ seat, name: this.table.playerName(seat), count: this.snapshot.view.counts[seat] });
    this.#swap.show(this.#swapsFor(this.#seven).map(target));
    const { text, ...headline } = words.caption();
    this.showCaption({ ...headline, text: sentences([timerNote(snapshot.last), text]) });
  }

  perform({ snapshot, view }, origin) {
    performEvents(this, new UnoWords(this.table, snapshot, view), origin);
  }

  secrets({ snapshot, view }) {
    return new UnoWords(this.table, snapshot, view).asides();
  }

  prompt() {
    return new UnoWords(this.table, this.snapshot).playable();
  }

  pick(card, button) {
    if (!playableIn(this.legal).has(card)) return this.#explain(button);
    const swaps = this.#swapsFor(card);
    this.#seven = swaps.length > 1 && this.#seven !== card ? card : null;
    if (swaps.length) return this.#pickSeven(card, swaps);
    const wild = !splitCard(card).colour;
    const { hand, colour, exposed } = this.snapshot.view;
    // A last card needs no colour, unless a missed call may first add two more.
    const asksColour = wild && (hand.length > 1 || exposed === this.snapshot.you);
    this.#wild = asksColour && this.#wild !== card ? card : null;
    if (!asksColour) return this.send(wild ? `play:${card}:${colour}` : `play:${card}`);
    this.refresh();
    if (this.#wild) this.#colours.buttonFor("red").focus({ preventScroll: true });
  }

  press(action) {
    const { top } = this.snapshot.view;
    if (action === "jump") this.pick(top, this.hand.buttonFor(top));
    else this.send(action);
  }

  controlFor(action) {
    const [verb, card, colour] = action.split(":");
    if (colour && this.#seven === card) return this.#swap.buttonFor(colour);
    if (verb === "colour" || (colour && this.#wild === card)) return this.#colours.buttonFor(colour ?? card);
    if (verb === "play") return this.hand.buttonFor(card);
    return verb === "draw" ? this.piles.pile : this.buttons.buttonFor(verb);
  }

  actionName(action) {
    return new UnoWords(this.table, this.snapshot).action(action);
  }

  describe(entry, snapshot) {
    const words = new UnoWords(this.table, { ...snapshot, last: entry });
    const fresh = snapshot.last?.seq === entry.seq && snapshot.view.events;
    return sentences([timerNote(entry), fresh ? words.happened() : words.entry(entry)]);
  }

  readPosition() {
    return this.snapshot.view.counts ? new UnoWords(this.table, this.snapshot).position() : "";
  }

  parseTyped(text) {
    const words = new UnoWords(this.table, this.snapshot);
    const options = this.snapshot.legal.map((action) => words.typed(action));
    return matchTyped(text, options);
  }

  #choose(colour) {
    const wild = this.#wild;
    this.#wild = null;
    if (colour) this.send(wild ? `play:${wild}:${colour}` : `colour:${colour}`);
    this.refresh();
  }

  /** The seats that a card may swap with now: none, unless it is a 7 under seven-zero. */
  #swapsFor(card) {
    const named = this.snapshot.legal.filter((action) => action.startsWith(`play:${card}:`));
    return named.map((action) => Number(action.split(":")[2])).filter(Number.isInteger);
  }

  #pickSeven(card, seats) {
    this.#wild = null;
    if (seats.length === 1) return this.send(`play:${card}:${seats[0]}`);
    this.refresh();
    this.#swap.buttonFor()?.focus({ preventScroll: true });
  }

  #swapWith(seat) {
    const seven = this.#seven;
    this.#seven = null;
    if (seat) this.send(`play:${seven}:${seat}`);
    this.refresh();
  }

  /** Where the player's new cards come from: the pile, or whoever handed them over. */
  #source(view) {
    const moved = handsMoved(view);
    if (!moved) return this.piles.pile;
    if (moved.type === "rotated") return this.seats.spot(seatAfter(view, this.near, -1));
    return this.seats.spot(moved.seat === this.near ? moved.target : moved.seat);
  }

  #explain(control) {
    refuse(control);
    const myTurn = this.legal.some((action) => !this.calls.includes(action));
    if (myTurn) this.table.say(new UnoWords(this.table, this.snapshot).whyNot());
  }

  #drawSeats(snapshot, view) {
    this.seats.arrange(view.counts.length, this.near, PER_SIDE[view.counts.length]);
    view.counts.forEach((count, seat) => {
      const turn = !isOver(view) && !snapshot.outcome && snapshot.to_act.includes(seat);
      const tags = [
        count && view.called.includes(seat) && { text: gettext("UNO!"), tone: "loud" },
        view.exposed === seat && { text: gettext("no call"), tone: "loud" },
        snapshot.options.play_on && view.places?.includes(seat) && { text: placeName(view.places.indexOf(seat) + 1), tone: "chip" },
        ...this.standIn(seat),
        snapshot.options.target && { text: gettext("%(score)s pts", { score: view.score[seat] }), tone: "chip" },
      ];
      this.seats.show(seat, {
        count,
        cards: view.hands && inOrder(view.hands[seat]),
        turn,
        yours: this.inPlay && seat === snapshot.you,
        tags: tags.filter(Boolean),
      });
    });
  }

  #drawHand(view, playable, lively) {
    const chosen = this.#wild ?? this.#seven ?? this.sent?.split(":")[1];
    const held = inOrder(this.nearCards(view));
    const cards = held.map((card, index) => ({
      card,
      playable: playable.has(card),
      label: playable.has(card) ? gettext("%(card)s, playable", { card: cardName(card) }) : cardName(card),
      chosen: card === chosen && index === held.lastIndexOf(card),
    }));
    const choosing = this.legal.includes("draw") || this.legal.includes("pass");
    this.hand.show(cards, { choosing, dealtFrom: lively ? this.#source(view).getBoundingClientRect() : undefined });
  }

  /** @returns {import("../cards/buttons.js").Choice[]} */
  #choices(words) {
    const choice = (key, tone) => ({ key, text: words.action(key), tone, disabled: !this.legal.includes(key) });
    const offered = (key) => this.stage.current && this.snapshot.legal.includes(key);
    const mayJump = playableIn(this.legal).size && !this.snapshot.to_act.includes(this.snapshot.you);
    return [
      mayJump && { key: "jump", text: gettext("Jump in!"), tone: "yes" },
      this.legal.includes("catch") && choice("catch", "loud"),
      offered("pass") && choice("pass", "yes"),
      offered("challenge") && choice("challenge", "no"),
      offered("draw") && words.view.pending && choice("draw", "yes"),
      choice("uno", "loud"),
    ].filter(Boolean);
  }
}
