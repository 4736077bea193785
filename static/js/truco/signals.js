// @ts-check
// Signals at the Truco table: the pad that sends one, and the faces at the seats of those who made them.

import { gettext, ngettext, pgettext } from "../i18n.js";
import { redraw } from "../cards/keyed.js";
import { element } from "../lib/dom.js";
import { suitSign } from "./art.js";
import { signalFace, SIGNALS } from "./faces.js";

/** @typedef {{seat: number, signal: string}} Signal */
/** @typedef {import("../table/contract.js").Snapshot} Snapshot */

const MANILHAS = ["picafumo", "espadilha", "copas", "zap"];
export const SIGNAL_ACTIONS = SIGNALS.map((signal) => `signal:${signal}`);

/**
 * @param {string} signal
 * @returns {{meaning: string, gesture: string, short?: string}} A manilha's `short` label is its card.
 */
export function signalWords(signal) {
  /** @type {Record<string, string[]>} */
  const words = {
    zap: [pgettext("signal", "zap"), gettext("wink")],
    copas: [pgettext("signal", "copas"), gettext("raise your eyebrows")],
    espadilha: [pgettext("signal", "espadilha"), gettext("puff out one cheek")],
    picafumo: [pgettext("signal", "pica-fumo"), gettext("show the tip of your tongue")],
    three: [pgettext("signal", "a 3"), gettext("lift one shoulder"), "3"],
    two: [pgettext("signal", "a 2"), gettext("lift both shoulders"), "2"],
    nothing: [pgettext("signal", "nothing"), gettext("close your eyes"), pgettext("short signal", "none")],
    yours: [pgettext("signal", "you take this one"), gettext("point with your lips"), pgettext("short signal", "yours")],
    mine: [pgettext("signal", "leave it to me"), gettext("touch your chest"), pgettext("short signal", "mine")],
  };
  const [meaning, gesture, short] = words[signal];
  return { meaning, gesture, short };
}

/**
 * Whether nothing but signals has happened since `before`. They take no time on the stage.
 * @param {Snapshot | null} before
 * @param {Snapshot} after
 */
export function onlySignalled(before, after) {
  /** @type {(snapshot: Snapshot) => string} */
  const cards = ({ view }) => JSON.stringify({ ...view, signals: 0, signals_left: 0, events: 0, shuffles: 0, dealt: 0 });
  return before !== null && after.ply > before.ply && cards(before) === cards(after);
}

/**
 * The face, and in a corner what it stands for in this hand.
 * @param {string} signal
 * @param {string[]} manilhas Weakest first.
 */
function labelledFace(signal, manilhas) {
  const card = manilhas[MANILHAS.indexOf(signal)];
  const label = card ? [card[0], suitSign(card[1])] : [signalWords(signal).short ?? ""];
  return [signalFace(signal), element("small", { "data-suit": card?.[1], "aria-hidden": "true" }, ...label)];
}

export class SignalPad {
  element = element("div", { class: "signal-pad", role: "group", hidden: true });
  #buttons = SIGNALS.map((signal) => {
    const { meaning, gesture } = signalWords(signal);
    return element("button", { type: "button", "data-signal": signal, title: `${meaning}: ${gesture}` });
  });

  /** @param {(action: string) => void} onSignal */
  constructor(onSignal) {
    this.element.append(...this.#buttons);
    this.#buttons.forEach((button, index) => {
      // A second tap would spend a second signal, and give the opponents a second chance.
      button.addEventListener("click", ({ detail }) => detail < 2 && button.getAttribute("aria-disabled") === "false" && onSignal(SIGNAL_ACTIONS[index]));
    });
  }

  /** @param {{shown: boolean, left: number, manilhas: string[]}} state */
  show({ shown, left, manilhas }) {
    this.element.hidden = !shown;
    if (!shown) return;
    const label = ngettext("Signals to your partner: %(n)s left", "Signals to your partner: %(n)s left", left, { n: left });
    this.element.setAttribute("aria-label", label);
    this.#buttons.forEach((button, index) => {
      button.setAttribute("aria-disabled", String(!left));
      const name = gettext("Signal: %(meaning)s", { meaning: signalWords(SIGNALS[index]).meaning });
      redraw(button, manilhas, () => [...labelledFace(SIGNALS[index], manilhas), element("span", { class: "visually-hidden" }, name)]);
    });
  }

  /** @param {string} signal */
  buttonFor(signal) {
    return this.#buttons[SIGNALS.indexOf(signal)];
  }
}

/** A new signal is shown large for a moment. A small face then stays by the seat until the hand ends. */
export class SignalsSeen {
  #seats;
  #table;
  /** @type {{hand: number, count: number} | null} */
  #told = null;

  /**
   * @param {import("../cards/seats.js").Seats} seats
   * @param {import("../table/contract.js").Table} table
   */
  constructor(seats, table) {
    this.#seats = seats;
    this.#table = table;
  }

  /** @param {import("./words.js").TrucoWords} words */
  show(words) {
    const { hand_number: hand, counts } = words.view;
    /** @type {Signal[]} */
    const signals = words.view.signals ?? [];
    for (const seat of counts.keys()) this.#showAt(seat, signals, words);
    const fresh = this.#told ? signals.slice(this.#told.hand === hand ? this.#told.count : 0) : [];
    this.#told = { hand, count: signals.length };
    for (const signal of fresh) {
      const caught = words.caught(signal);
      const said = element("span", {}, caught ? element("b", {}, gettext("Caught!")) : "", signalWords(signal.signal).meaning);
      this.#seats.speak(signal.seat, [signalFace(signal.signal), said], caught ? "caught" : "signal");
      // The page itself reads out a player's own, and those of a replay, from the log.
      if (signal.seat !== words.snapshot.you && !words.snapshot.replay) this.#table.announce(words.signal(signal));
      if (caught) this.#table.sound("call");
    }
  }

  /**
   * @param {number} seat
   * @param {Signal[]} signals
   * @param {import("./words.js").TrucoWords} words
   */
  #showAt(seat, signals, words) {
    const [box, own] = [this.#seats.spot(seat), signals.filter((signal) => signal.seat === seat)];
    /** @type {HTMLElement} */
    const row = box.querySelector(".seat-signals") ?? box.appendChild(element("span", { class: "seat-signals" }));
    /** @type {(signal: Signal) => HTMLElement} */
    const chip = (signal) => {
      const attributes = { role: "img", "aria-label": words.signal(signal), "data-caught": words.caught(signal) };
      return element("span", attributes, ...labelledFace(signal.signal, words.view.manilhas));
    };
    redraw(row, [own, words.view.manilhas], () => own.map(chip));
  }
}
