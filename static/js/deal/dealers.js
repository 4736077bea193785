// The browser's own dealers. From the key and the public actions alone, each works out what every frame of the
// replay must show. The replay's own account of its shuffles is not read: it is the server's word.

import { shuffled } from "./shuffle.js";

/**
 * @typedef {object} Dealer
 * @property {number} shuffles How many it has made.
 * @property {(frame: {seat: number | null, action: string | null, view: Record<string, any>}) => Record<string, any>} follow
 *   Takes each frame in turn, and gives the fields that its view must have.
 */

/** One card at a time from the top, clockwise from the seat after the dealer. */
function dealAround(cards, seats, number, each) {
  const hands = Array.from({ length: seats }, () => []);
  cards.splice(0, seats * each).forEach((card, index) => hands[(number - 1 + index) % seats].push(card));
  return hands;
}

/** A card that is not in the hand spoils it, so that the frame cannot match. */
function takeOut(hand, card) {
  if (hand.includes(card)) hand.splice(hand.indexOf(card), 1);
  else hand.push("not held");
}

/** @implements {Dealer} */
class TrucoDealer {
  shuffles = 0;

  constructor(key, { rules, options, seats }) {
    const deck = [...(options.clean_deck ? "QJKA23" : "4567QJKA23")].flatMap((rank) =>
      [..."dshc"].map((suit) => rank + suit),
    );
    Object.assign(this, { key, seats, deck, hasVira: rules === "paulista" && !options.fixed_manilhas });
  }

  follow({ seat, action, view }) {
    const [verb, card] = action?.split(":") ?? [];
    if (verb === "signal") return { hands: this.hands, signals: this.#signal(seat, card) };
    if (card) takeOut(this.hands[seat], card === "blind" ? this.hands[seat][0] : card);
    const honest = !this.hands?.flat().includes("not held");
    if (honest && view.hand_number > this.shuffles) {
      const cards = shuffled(this.key, `hand:${++this.shuffles}`, this.deck);
      this.hands = dealAround(cards, this.seats, this.shuffles, 3);
      this.signals = [];
      this.vira = this.hasVira ? cards[0] : null;
    }
    return { hand_number: this.shuffles, hands: this.hands, vira: this.vira };
  }

  /** This hand's signals with one more, and the opponents whom the lot lets catch it. */
  #signal(seat, signal) {
    const label = `hand:${this.shuffles}:signal:${seat}:${this.signals.filter((made) => made.seat === seat).length + 1}`;
    const catches = (other) => (other + seat) % 2 && shuffled(this.key, `${label}:${other}`, [0, 1, 2, 3])[0] === 0;
    this.signals.push({ seat, signal, caught_by: [...this.hands.keys()].filter(catches) });
    return this.signals;
  }
}

const UNO_FACES = ["0", ...[..."123456789", "skip", "reverse", "draw2"].flatMap((face) => [face, face])];
const UNO_DECK = [
  ...["red", "yellow", "green", "blue"].flatMap((colour) => UNO_FACES.map((face) => `${colour}-${face}`)),
  ...["wild", "wild-draw4"].flatMap((wild) => Array(4).fill(wild)),
];

/** @implements {Dealer} */
class UnoDealer {
  shuffles = 0;
  round = 0;

  constructor(key, { rules, seats }) {
    Object.assign(this, { key, seats, goesBack: rules === "official" ? ["wild-draw4"] : ["wild", "wild-draw4"] });
  }

  follow({ view }) {
    for (const { type, seat, card, count, target, direction } of view.events) {
      if (type === "dealt" && (!this.hands || this.hands.some((hand) => !hand.length))) this.#deal();
      if (type === "drew") for (let drawn = 0; drawn < count; drawn++) this.hands[seat].push(this.#draw());
      if (type === "played") {
        takeOut(this.hands[seat], card);
        this.discards.push(card);
      }
      if (type === "swapped") [this.hands[seat], this.hands[target]] = [this.hands[target], this.hands[seat]];
      if (type === "rotated") this.#passOn(direction);
    }
    return { round: this.round, hands: this.hands, top: this.discards.at(-1), pile: this.pile.length };
  }

  #shuffle(label, cards) {
    this.shuffles++;
    return shuffled(this.key, label, cards);
  }

  #deal() {
    this.pile = this.#shuffle(`round:${++this.round}`, UNO_DECK);
    this.hands = dealAround(this.pile, this.seats, this.round, 7);
    while (this.goesBack.includes(this.pile[0])) this.pile.push(this.pile.shift());
    this.discards = [this.pile.shift()];
    this.reshuffles = 0;
  }

  #passOn(direction) {
    const seats = [...this.hands.keys()].filter((seat) => this.hands[seat].length);
    const held = seats.map((seat) => this.hands[seat]);
    seats.forEach((seat, place) => (this.hands[seat] = held.at((place - direction) % seats.length)));
  }

  #draw() {
    if (!this.pile.length) {
      const under = this.discards.splice(0, this.discards.length - 1).sort();
      this.pile = this.#shuffle(`round:${this.round}:reshuffle:${++this.reshuffles}`, under);
    }
    return this.pile.shift();
  }
}

export const DEALERS = { truco: TrucoDealer, uno: UnoDealer };
