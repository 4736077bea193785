// An UNO match in words: for the caption, the log, screen readers and typed play.

import { gettext, ngettext } from "../i18n.js";
import { cardCount } from "../cards/seats.js";
import { listOf, sentences, turnSentence, voice } from "../cards/words.js";
import { isPlaying } from "../table/players.js";
import { cardName, colourName, inOrder, placeName, splitCard } from "./names.js";
import { isOver } from "./scenes.js";

/** @param {number} direction */
export const directionName = (direction) => (direction === 1 ? gettext("clockwise") : gettext("anticlockwise"));

/** @param {string[]} legal */
export const playableIn = (legal) =>
  new Set(legal.filter((action) => action.startsWith("play:")).map((action) => action.split(":")[1]));

export class UnoWords {
  /**
   * @param {import("../table/contract.js").Table} table
   * @param {import("../table/contract.js").Snapshot} snapshot
   * @param {Record<string, any>} [view]
   */
  constructor(table, snapshot, view = snapshot.view) {
    this.snapshot = snapshot;
    this.view = view;
    this.who = voice(table, snapshot);
  }

  /** All that the last action caused. */
  happened() {
    return sentences((this.view.events ?? []).map((event) => this.#event(event)));
  }

  /** What the eye gets from the cards and the seats, and no event tells. */
  asides() {
    const { view, snapshot } = this;
    const cards = (held) => ({ cards: listOf(held.map(cardName)) });
    const lines = view.events.map(({ type, seat, count, target }) => {
      if (type === "challenged") return view.shown && `${this.shownTitle()}: ${cards(view.shown).cards}.`;
      if (type === "played") return view.exposed === seat && gettext("%(name)s did not call UNO.", { name: this.who.subject(seat) });
      if (!view.hand.length) return "";
      const given = type === "rotated" || (type === "swapped" && [seat, target].includes(snapshot.you));
      if (type === "dealt" || given) return gettext("Your cards: %(cards)s.", cards(inOrder(view.hand)));
      const mine = type === "drew" && seat === snapshot.you && count && !isOver(view);
      return mine && gettext("New in your hand: %(cards)s.", cards(view.hand.slice(-count)));
    });
    const due = snapshot.to_act.includes(snapshot.you) && view.events.some(({ type }) => type !== "uno");
    const mayJump = !snapshot.to_act.includes(snapshot.you) && playableIn(snapshot.legal).size > 0;
    return sentences([...lines, due && this.#demand(), mayJump && gettext("You can jump in with %(card)s.", { card: cardName(view.top) })]);
  }

  /** What this turn demands, beyond matching the top card. */
  #demand() {
    const { phase, pending } = this.view;
    if (phase === "stack") return gettext("%(n)s to draw.", { n: pending });
    return phase === "play" ? "" : this.whyNot();
  }

  /** @returns {{title?: string, text: string, tone?: string}} */
  caption() {
    const { view, snapshot } = this;
    const adding = view.phase === "add" && snapshot.to_act.includes(snapshot.you);
    if (!isOver(view)) return { text: adding ? this.whyNot() : this.happened() };
    const { winner, points: n } = view.last_round;
    const name = this.who.subject(winner);
    const text = snapshot.options.target ? ngettext("%(n)s point", "%(n)s points", n, { n }) : "";
    const tone = snapshot.you === null || (snapshot.you === winner && isPlaying(snapshot)) ? "won" : "lost";
    if (snapshot.options.play_on) return { text: view.places.map((seat, place) => `${placeName(place + 1)}: ${this.who.subject(seat)}`).join(" · "), tone };
    return { title: gettext("%(name)s went out!", { name }), text: text && `+${text}`, tone };
  }

  /**
   * A row of the log, from its action alone.
   * @param {import("../table/contract.js").Entry} entry
   */
  entry({ seat, action }) {
    const name = this.who.subject(seat);
    const [verb, card, colour] = action.split(":");
    if (verb === "play") {
      const swapped = colour && splitCard(card).colour && this.#event({ type: "swapped", seat, target: Number(colour) });
      return sentences([this.#event({ type: "played", seat, card, colour }), swapped]);
    }
    if (verb === "colour") return this.#event({ type: "colour", seat, colour: card });
    if (verb === "draw") return gettext("%(name)s drew.", { name });
    if (verb === "challenge") return gettext("%(name)s challenged the +4.", { name });
    if (verb === "catch") return gettext("%(name)s caught a missed call.", { name });
    return this.#event({ type: verb === "uno" ? "uno" : "passed", seat });
  }

  /** @param {string} action */
  action(action) {
    const [verb, card, colour] = action.split(":");
    if (colour && splitCard(card).colour)
      return gettext("Play %(card)s and swap with %(name)s", { card: cardName(card), name: this.who.object(Number(colour)) });
    if (colour)
      return gettext("Play %(card)s and choose %(colour)s", { card: cardName(card), colour: colourName(colour) });
    if (verb === "play") return gettext("Play %(card)s", { card: cardName(card) });
    if (verb === "colour") return gettext("Choose %(colour)s", { colour: colourName(card) });
    if (verb === "draw")
      return this.view.pending ? gettext("Draw %(n)s", { n: this.view.pending }) : gettext("Draw a card");
    return {
      pass: gettext("Pass"),
      challenge: gettext("Challenge +4"),
      catch: gettext("Catch!"),
      uno: gettext("UNO!"),
    }[verb];
  }

  /** The words that may be typed for an action. */
  typed(action) {
    const [verb, card] = action.split(":");
    if (verb === "challenge")
      return { action, words: "+4", needs: `challenge ${this.action(action).replace("+4", "")}` };
    if (verb === "draw") return { action, words: this.action(action), needs: `draw ${gettext("draw take")}` };
    if (verb === "catch") return { action, words: gettext("catch caught") };
    const wilds = { wild: `wild ${cardName("wild")}`, "wild-draw4": "+4 draw4" };
    return { action, words: this.action(action), needs: wilds[card] };
  }

  /** Why a card that was tapped stays in the hand. */
  whyNot() {
    const { phase, top, colour, pending } = this.view;
    if (phase === "colour") return gettext("Choose a colour first.");
    if (phase === "challenge") return gettext("Draw 4, or challenge the +4.");
    if (phase === "stack")
      return gettext("That card does not stack here. Add to the total, or draw %(n)s.", { n: pending });
    if (phase === "add") return gettext("Add another %(number)s, or pass.", { number: splitCard(top).symbol });
    if (phase === "drawn") return gettext("Play the card that you drew, or pass.");
    if (!splitCard(top).colour)
      return gettext("Play a %(colour)s card or a wild, or draw.", { colour: colourName(colour) });
    return gettext("Match the colour or the symbol of %(card)s, or draw.", { card: cardName(top) });
  }

  /** The cards that glow. */
  playable() {
    const cards = inOrder([...playableIn(this.snapshot.legal)]).map(cardName);
    if (cards.length) return gettext("You can play: %(cards)s.", { cards: listOf(cards) });
    return this.view.phase === "play" && this.snapshot.legal.includes("draw") ? gettext("No card fits: draw.") : "";
  }

  /** Everything in sight. */
  position() {
    const { view, snapshot, who } = this;
    const cards = (held) => listOf(inOrder(held).map(cardName));
    const seat = (count, at) =>
      `${who.subject(at)}: ${view.hands?.[at].length ? cards(view.hands[at]) : cardCount(count)}` +
      (snapshot.options.target
        ? `, ${ngettext("%(n)s point", "%(n)s points", view.score[at], { n: view.score[at] })}.`
        : ".");
    return sentences([
      gettext("Top card: %(card)s.", { card: cardName(view.top) }),
      view.colour && gettext("Colour: %(colour)s.", { colour: colourName(view.colour) }),
      view.pending && gettext("%(n)s to draw.", { n: view.pending }),
      turnSentence(snapshot, who),
      this.playable(),
      view.hand.length && gettext("Your cards: %(cards)s.", { cards: cards(view.hand) }),
      ...view.counts.map(seat),
      view.exposed !== null && gettext("%(name)s did not call UNO.", { name: who.subject(view.exposed) }),
      view.shown && `${this.shownTitle()}: ${cards(view.shown)}.`,
      view.counts.length > 2 && gettext("Play goes %(direction)s.", { direction: directionName(view.direction) }),
    ]);
  }

  shownTitle() {
    return gettext("What %(name)s held", { name: this.who.object(this.view.shown_seat) });
  }

  #event(event) {
    const name = event.seat === undefined ? "" : this.who.subject(event.seat);
    const target = event.target === undefined ? "" : this.who.object(event.target);
    const card = event.card && cardName(event.card);
    const colour = event.colour && colourName(event.colour);
    switch (event.type) {
      case "played":
        if (splitCard(event.card).colour) return gettext("%(name)s played %(card)s.", { name, card });
        return gettext("%(name)s played %(card)s and chose %(colour)s.", { name, card, colour });
      case "drew":
        return drew(name, event);
      case "passed":
        return gettext("%(name)s passed.", { name });
      case "skipped":
        return gettext("%(name)s lost a turn.", { name });
      case "reversed":
        return this.view.counts.length > 2
          ? gettext("Play goes %(direction)s.", { direction: directionName(event.direction) })
          : "";
      case "colour":
        return gettext("%(name)s chose %(colour)s.", { name, colour });
      case "uno":
        return gettext("%(name)s called UNO!", { name });
      case "caught":
        return gettext("%(name)s caught %(target)s!", { name, target });
      case "challenged":
        return gettext("%(name)s challenged %(target)s.", { name, target });
      case "jumped":
        return gettext("%(name)s jumped in.", { name });
      case "swapped":
        return gettext("%(name)s swapped hands with %(target)s.", { name, target });
      case "rotated":
        return gettext("Every hand was passed on.");
      case "went_out":
        return gettext("%(name)s went out in place %(place)s.", { name, place: event.place });
      case "reshuffled":
        return gettext("The discards were shuffled.");
      case "round_won":
        return this.snapshot.options.play_on ? "" : gettext("%(name)s went out!", { name });
      case "dealt":
        return gettext("%(name)s dealt and turned up %(card)s.", { name: this.who.subject(event.dealer), card });
      default:
        return "";
    }
  }
}

function drew(name, { count: n, why }) {
  if (!n) return gettext("%(name)s found no card left to draw.", { name });
  if (why === "bluff") return gettext("%(name)s drew %(n)s: the +4 was a bluff.", { name, n });
  if (why === "wrong_challenge") return gettext("%(name)s drew %(n)s: the +4 was honest.", { name, n });
  if (why === "missed_call" || why === "caught") return gettext("%(name)s drew %(n)s: did not call UNO.", { name, n });
  if (why === "penalty") return gettext("%(name)s drew %(n)s and lost a turn.", { name, n });
  return n > 1 ? gettext("%(name)s drew %(n)s cards.", { name, n }) : gettext("%(name)s drew a card.", { name });
}
