// A Truco match in words: for the caption, the log, screen readers and typed play.

import { gettext, language, ngettext } from "../i18n.js";
import { listOf, sentences, turnSentence, voice } from "../cards/words.js";
import { cardName, raiseName, rankName } from "./names.js";
import { gameWon, isOver, trickInSight } from "./scenes.js";
import { signalWords } from "./signals.js";

export const points = (n) => ngettext("%(n)s point", "%(n)s points", n, { n });

export class TrucoWords {
  /**
   * @param {import("../table/contract.js").Table} table
   * @param {import("../table/contract.js").Snapshot} snapshot
   * @param {Record<string, any>} [view]
   */
  constructor(table, snapshot, view = snapshot.view) {
    this.snapshot = snapshot;
    this.view = view;
    this.who = voice(table, snapshot);
    this.teams = snapshot.you !== null && snapshot.seats > 2;
    this.bestOfThree = snapshot.options.best_of === 3;
  }

  /** @param {number} side */
  side(side, named = this.who.subject) {
    if (this.teams) return this.#ours(side) ? gettext("Us") : gettext("Them");
    return listOf([...this.view.counts.keys()].filter((seat) => seat % 2 === side).map(named));
  }

  /** The name of this hand, if it is not an ordinary one. */
  special() {
    if (this.view.special === "iron") return gettext("Iron hand");
    if (!this.view.special) return "";
    return this.snapshot.rules === "mineiro" ? gettext("Hand of ten") : gettext("Hand of eleven");
  }

  /** @param {string | null} card */
  card(card, manilhas = this.view.manilhas) {
    return manilhas.includes(card) ? gettext("%(card)s (manilha)", { card: cardName(card) }) : cardName(card);
  }

  /** @param {{seat: number, caught_by?: number[]}} signal In a replay, whether anybody caught it. */
  caught({ seat, caught_by: catchers }) {
    return catchers ? catchers.length > 0 : !this.#ours(seat % 2);
  }

  /** @param {{seat: number, signal: string}} made */
  signal({ seat, signal }) {
    const { outcome, replay } = this.snapshot;
    const { meaning } = signalWords(signal);
    if (replay || outcome || this.#ours(seat % 2)) return gettext("%(name)s signalled: %(meaning)s.", { name: this.who.subject(seat), meaning });
    return gettext("You caught a signal from %(name)s: %(meaning)s.", { name: this.who.object(seat), meaning });
  }

  /** All that the last action caused. */
  happened() {
    return sentences((this.view.events ?? []).map((event) => this.#event(event)));
  }

  /**
   * A headline, if this moment has one, and a line under it.
   * @returns {{title?: string, text: string, tone?: string}}
   */
  caption() {
    const { view } = this;
    const trick = trickInSight(view);
    if (isOver(view)) {
      const { side } = view.last_hand;
      const lost = side === null || (this.snapshot.you !== null && !this.#ours(side));
      if (gameWon(view)) return { title: this.#gameResult(side), text: this.#games(), tone: lost ? "lost" : "won" };
      return { title: this.#handResult(view.last_hand), text: this.#whyHandEnded(), tone: lost ? "lost" : "won" };
    }
    if (view.offer) {
      const asked = { name: this.who.subject(view.raiser), points: points(view.offer.stake) };
      return {
        title: raiseName(view.offer.stake),
        text: gettext("%(name)s asked for %(points)s.", asked),
        tone: "raise",
      };
    }
    if (view.phase === "eleven") return { title: this.special(), text: this.#leads(), tone: "special" };
    if (view.special === "iron" && !trick.cards.length) {
      if (this.bestOfThree) return { title: this.special(), text: gettext("It decides the game."), tone: "special" };
      const text = view.blind
        ? gettext("Nobody sees their cards. It decides the match.")
        : gettext("It decides the match.");
      return { title: this.special(), text, tone: "special" };
    }
    if (trick.finished && view.events[0]?.type !== "accepted") return { text: this.#trickResult(trick, view.manilhas) };
    return { text: this.happened() };
  }

  /**
   * A row of the log, from its action alone.
   * @param {import("../table/contract.js").Entry} entry
   */
  entry({ seat, action }) {
    const name = this.who.subject(seat);
    const [verb, card] = action.split(":");
    if (verb === "signal") return card ? this.signal({ seat, signal: card }) : "";
    if (card === "blind") return gettext("%(name)s turned a card over.", { name });
    if (verb === "play") return gettext("%(name)s played the %(card)s.", { name, card: cardName(card) });
    if (verb === "cover") return gettext("%(name)s played a card face down.", { name });
    if (verb === "raise") return gettext("%(name)s raised.", { name });
    return verb === "run" ? gettext("%(name)s ran.", { name }) : gettext("%(name)s accepted.", { name });
  }

  /** @param {string} action */
  action(action) {
    const [verb, card] = action.split(":");
    if (verb === "signal") return gettext("Signal: %(meaning)s", signalWords(card));
    if (card === "blind") return gettext("Turn a card over");
    if (verb === "play") return gettext("Play the %(card)s", { card: cardName(card) });
    if (verb === "cover") return gettext("Play the %(card)s face down", { card: cardName(card) });
    if (verb === "raise") return raiseName(this.view.next_stake);
    return verb === "run" ? gettext("Run") : gettext("Accept");
  }

  /** The answers to a question that waits for this player. */
  answers() {
    const { legal } = this.snapshot;
    if (!legal.includes("run")) return "";
    const choices = new Intl.ListFormat(language, { type: "disjunction" });
    return choices.format(legal.filter((action) => !action.startsWith("signal")).map((action) => this.action(action)));
  }

  /** The words that may be typed for an action. */
  typed(action) {
    const [verb, card] = action.split(":");
    if (verb === "signal") return { action, words: this.action(action), needs: `signal ${gettext("signal sign")}` };
    if (verb === "raise") return { action, words: `${this.action(action)} ${this.view.next_stake} truco` };
    if (verb === "accept") return { action, words: gettext("accept yes") };
    if (verb === "run") return { action, words: gettext("run no") };
    const needs = verb === "cover" ? `cover ${gettext("cover down")}` : "";
    const strongest = card === this.view.manilhas.at(-1) ? "zap" : "";
    return { action, words: `${this.action(action)} ${card === "blind" ? "" : card[0]} ${strongest}`, needs };
  }

  /** @param {number | null} side */
  trickMark(side) {
    return side === null ? gettext("tied") : this.side(side);
  }

  /** Everything in sight. */
  position() {
    const { view, who } = this;
    const own = (this.snapshot.you ?? 0) % 2;
    const score = [own, 1 - own].map((side) => `${this.side(side)} ${view.score[side]}`).join(", ");
    const plays = view.trick.map(({ seat, card }) => `${who.subject(seat)}, ${this.card(card)}`).join("; ");
    return sentences([
      this.#hands(),
      this.#manilhas(),
      plays && gettext("On the table: %(cards)s.", { cards: plays }),
      view.tricks.length &&
        gettext("Tricks: %(sides)s.", { sides: view.tricks.map((side) => this.trickMark(side)).join(", ") }),
      view.special && `${this.special()}.`,
      gettext("The hand is worth %(points)s.", { points: points(view.stake) }),
      view.offer && this.#event({ type: "raised", seat: view.raiser, stake: view.offer.stake }),
      gettext("Score: %(score)s.", { score }),
      this.bestOfThree && this.#games(),
      ...(view.signals ?? []).map((signal) => this.signal(signal)),
      gettext("%(name)s dealt.", { name: who.subject(view.dealer) }),
      view.phase === "eleven" && this.#leads(),
      turnSentence(this.snapshot, who),
    ]);
  }

  /** What a player who cannot see the table needs at each deal. */
  newHand() {
    return sentences([this.view.special && `${this.special()}.`, this.#manilhas(), this.#hands()]);
  }

  #ours(side) {
    return this.snapshot.you % 2 === side;
  }

  #leads() {
    const { leader } = this.view;
    return leader === this.snapshot.you
      ? gettext("You lead.")
      : gettext("%(name)s leads.", { name: this.who.subject(leader) });
  }

  #manilhas() {
    const { vira, manilhas } = this.view;
    if (!vira)
      return gettext("Manilhas, strongest first: %(cards)s.", { cards: listOf(manilhas.map(cardName).reverse()) });
    return gettext("Vira: %(vira)s. Manilha: %(rank)s.", { vira: cardName(vira), rank: rankName(manilhas[0][0]) });
  }

  #hands() {
    const { hand, hands, partners } = this.view;
    const cards = (held) => listOf(held.map((card) => this.card(card)));
    const others = Object.entries(hands ?? partners).filter(([, held]) => held.length);
    return sentences([
      hand.length && gettext("Your cards: %(cards)s.", { cards: cards(hand) }),
      ...others.map(([seat, held]) => `${this.who.subject(Number(seat))}: ${cards(held)}.`),
    ]);
  }

  #event(event) {
    const { view } = this;
    const name = event.seat === undefined ? "" : this.who.subject(event.seat);
    // The events of a hand's last action come with the next hand's view.
    const hand = view.events?.some(({ type }) => type.startsWith("hand_")) ? view.last_hand : view;
    switch (event.type) {
      case "played":
        if (!event.card) return this.entry({ seat: event.seat, action: "cover" });
        return gettext("%(name)s played the %(card)s.", { name, card: this.card(event.card, hand.manilhas) });
      case "raised":
        return `${raiseName(event.stake)} ${gettext("%(name)s asked for %(points)s.", { name, points: points(event.stake) })}`;
      case "accepted":
        return gettext("%(name)s accepted: the hand is worth %(points)s.", { name, points: points(event.stake) });
      case "ran":
        return gettext("%(name)s ran.", { name });
      case "trick_won":
      case "trick_tied":
        return this.#trickResult(hand.played.at(-1), hand.manilhas);
      case "hand_won":
      case "hand_tied":
        return `${this.#handResult(view.last_hand)}.`;
      case "game_won":
        return sentences([this.#gameResult(event.side), this.#games()]);
      case "signalled":
        return this.signal(event);
      default:
        return sentences([gettext("%(name)s dealt.", { name: this.who.subject(event.dealer) }), this.#leads()]);
    }
  }

  #trickResult({ seat, cards }, manilhas) {
    if (seat === null) return gettext("The trick was tied.");
    const card = this.card(cards.find((play) => play.seat === seat).card, manilhas);
    return gettext("%(name)s took the trick with the %(card)s.", { name: this.who.subject(seat), card });
  }

  #handResult({ side, points: won }) {
    if (side === null) return gettext("Nobody scores");
    if (!this.teams) return gettext("+%(won)s for %(side)s", { side: this.side(side, this.who.object), won });
    return this.#ours(side) ? gettext("Our hand: +%(won)s", { won }) : gettext("Their hand: +%(won)s", { won });
  }

  #gameResult(side) {
    if (!this.teams) return gettext("Game to %(side)s", { side: this.side(side, this.who.object) });
    return this.#ours(side) ? gettext("Our game!") : gettext("Their game");
  }

  #games() {
    const own = (this.snapshot.you ?? 0) % 2;
    return gettext("Games: %(games)s.", { games: [own, 1 - own].map((side) => `${this.side(side)} ${this.view.games[side]}`).join(", ") });
  }

  #whyHandEnded() {
    const { why, played, manilhas } = this.view.last_hand;
    const ran = this.view.events.find(({ type }) => type === "ran");
    if (why === "tied") return gettext("All three tricks were tied.");
    if (why !== "tricks") return ran ? this.#event(ran) : gettext("The other side ran.");
    if (played.at(-1).side === null) return gettext("A tie goes to whoever took the first trick.");
    return this.#trickResult(played.at(-1), manilhas);
  }
}
