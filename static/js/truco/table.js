// The Truco table: what it shows of a scene, and what a tap on it sends.

import { gettext } from "../i18n.js";
import { redraw } from "../cards/keyed.js";
import { flyAcross, flyIn, pop, refuse, splash } from "../cards/motion.js";
import { CardTable } from "../cards/table.js";
import { matchTyped, sentences, timerNote } from "../cards/words.js";
import { element } from "../lib/dom.js";
import { trucoCard } from "./art.js";
import { cardName, raiseName } from "./names.js";
import { elevenPanel, manilhaCorner, scoreboard, showTrick, viraCorner } from "./pieces.js";
import { atRest, isOver, trucoScenes } from "./scenes.js";
import { onlySignalled, SIGNAL_ACTIONS, SignalPad, SignalsSeen } from "./signals.js";
import { TrucoWords } from "./words.js";

export class TrucoTable extends CardTable {
  idle = SIGNAL_ACTIONS;
  calls = [...SIGNAL_ACTIONS, "signal"];
  #pad = new SignalPad((action) => this.send(action));
  #signals = new SignalsSeen(this.seats, this.table);
  #board = element("div", { class: "truco-board" });
  #vira = element("div", { class: "truco-vira" });
  #manilhas = element("div", { class: "truco-manilhas" });
  #eleven = element("div", { class: "truco-eleven card-panel", hidden: true });
  #covering = false;

  /**
   * @param {HTMLElement} root
   * @param {import("../table/contract.js").Table} table
   */
  constructor(root, table) {
    super(root, table, { name: "truco", art: trucoCard });
    this.felt.prepend(this.#board);
    this.arena.prepend(this.#vira, this.#manilhas);
    this.arena.append(this.#eleven);
    this.hand.element.before(this.#pad.element);
  }

  /** A signal joins the scene in sight. One that was missed then changes nothing on the page. */
  render(snapshot) {
    if (!this.stage.scene || !onlySignalled(this.snapshot, snapshot)) return super.render(snapshot);
    const [scene, { signals, signals_left }] = [this.stage.newest, snapshot.view];
    this.snapshot = snapshot;
    Object.assign(scene, { snapshot, view: { ...scene.view, signals, signals_left } });
    this.refresh();
  }

  scenesFor(before, after) {
    this.#covering = false;
    return trucoScenes(before, after, this.sent);
  }

  draw({ snapshot, view: given, lively, recap }) {
    const view = snapshot.outcome ? atRest(given) : given;
    const words = new TrucoWords(this.table, snapshot, view);
    const ours = this.#home % 2;
    this.felt.dataset.seats = view.counts.length;
    this.felt.toggleAttribute("data-raised", Boolean(view.offer));
    redraw(this.#board, [view.score, view.games, view.stake, view.tricks, words.side(0), words.side(1)], () =>
      scoreboard(words, ours),
    );
    redraw(this.#vira, view.vira, () => viraCorner(view.vira));
    redraw(this.#manilhas, view.manilhas, () => manilhaCorner(view.manilhas));
    redraw(this.#eleven, [view.partners, view.vira], () => elevenPanel(words));
    this.#eleven.hidden = !Object.keys(view.partners).length;
    showTrick(this.centre, words, this.near);
    this.#drawSeats(snapshot, view);
    this.#signals.show(words);
    this.#drawPad(view);
    this.#drawHand(view, lively);
    this.buttons.show(this.inPlay ? this.#choices(snapshot, view) : []);
    const { text, ...headline } = words.caption();
    const dealtOnly = view.events[0]?.type === "dealt";
    if (recap && headline.title) headline.title = gettext("Last hand: %(result)s", { result: headline.title });
    this.showCaption({ ...headline, text: sentences([!dealtOnly && !recap && timerNote(snapshot.last), text]) });
  }

  perform({ view }, origin) {
    for (const event of view.events) {
      if (event.type === "played") {
        flyIn(this.centre.lastChild, origin);
        this.table.sound("card");
      } else if (event.type === "raised") {
        splash(this.arena, raiseName(event.stake));
        this.table.sound("raise");
      } else if (event.type === "accepted") {
        this.seats.shout(event.seat, gettext("Bring it on!"));
        pop(this.#board.lastChild);
        this.table.sound("call");
      } else if (event.type === "ran") {
        this.seats.shout(event.seat, gettext("I run!"));
      } else if (event.type === "hand_won") {
        pop(this.#board.querySelector(event.side === this.#home % 2 ? "[data-side=ours] b" : "[data-side=theirs] b"));
      } else if (event.type === "game_won") {
        this.table.sound(event.side === this.#home % 2 ? "win" : "lose");
      } else if (event.type === "dealt") {
        this.#deal(view);
      }
    }
  }

  secrets({ snapshot, view }) {
    return view.events.some(({ type }) => type === "dealt") ? new TrucoWords(this.table, snapshot, view).newHand() : "";
  }

  prompt() {
    return new TrucoWords(this.table, this.snapshot).answers();
  }

  pick(card, button) {
    const action = card ? `${this.#covering ? "cover" : "play"}:${card}` : "play:blind";
    if (this.legal.includes(action)) return this.send(action);
    refuse(button);
    if (this.legal.includes("accept")) this.table.say(gettext("Answer first: accept or run."));
  }

  press(key) {
    if (key !== "cover") return this.send(key === "reraise" ? "raise" : key);
    this.#covering = !this.#covering;
    this.refresh();
  }

  controlFor(action) {
    const [verb, card] = action.split(":");
    if (verb === "signal") return this.#pad.buttonFor(card);
    if (card) return this.hand.buttonFor(card === "blind" ? null : card);
    return this.buttons.buttonFor(verb) ?? this.buttons.buttonFor("reraise");
  }

  actionName(action) {
    return new TrucoWords(this.table, this.snapshot).action(action);
  }

  describe(entry, snapshot) {
    const words = new TrucoWords(this.table, { ...snapshot, last: entry });
    if (entry.action.startsWith("signal")) return words.entry(entry);
    const fresh = snapshot.last?.seq === entry.seq && snapshot.view.events;
    return sentences([timerNote(entry), fresh ? words.happened() : words.entry(entry)]);
  }

  readPosition() {
    return this.snapshot.view.counts ? new TrucoWords(this.table, this.snapshot).position() : "";
  }

  parseTyped(text) {
    const words = new TrucoWords(this.table, this.snapshot);
    const options = this.snapshot.legal.map((action) => words.typed(action));
    return matchTyped(text, options);
  }

  /** The seat whose side is "ours", however a replay has been turned. */
  get #home() {
    return this.snapshot.you ?? 0;
  }

  #drawSeats(snapshot, view) {
    const seats = view.counts.length;
    this.seats.arrange(seats, this.near, seats / 2 - 1, { rightwards: true });
    view.counts.forEach((count, seat) => {
      const turn = !isOver(view) && !snapshot.outcome && snapshot.to_act.includes(seat);
      const ours = seat % 2 === this.#home % 2;
      const tags = [
        seat === view.raiser && { text: raiseName(view.offer.stake), tone: "loud" },
        ours && seat !== this.#home && seat !== view.raiser && { text: gettext("partner") },
        seat === view.dealer && { text: gettext("dealer"), tone: "chip" },
        ...this.standIn(seat),
      ];
      this.seats.show(seat, {
        count,
        cards: view.hands?.[seat],
        turn,
        yours: this.inPlay && seat === snapshot.you,
        tags: tags.filter(Boolean),
      });
      this.seats.spot(seat).dataset.side = ours ? "ours" : "theirs";
    });
  }

  #drawPad(view) {
    const shown = this.inPlay && Boolean(this.snapshot.options.signals);
    // While the last hand's result is in sight, a signal would be about cards that the player has not seen.
    const left = view.hand_number === this.snapshot.view.hand_number ? this.snapshot.view.signals_left : 0;
    this.felt.toggleAttribute("data-signals", shown);
    this.#pad.show({ shown, left, manilhas: view.manilhas });
  }

  #drawHand(view, lively) {
    const cards = this.nearCards(view).map((card) => {
      const playable = this.legal.includes(`play:${card ?? "blind"}`);
      const manilha = view.manilhas.includes(card) && gettext("manilha");
      const marks = [manilha, this.#covering && gettext("face down")].filter(Boolean);
      const label = [cardName(card), ...marks].join(", ");
      return { card, playable, badge: marks.at(-1), label, chosen: Boolean(card) && this.sent?.endsWith(card) };
    });
    this.hand.element.toggleAttribute("data-covering", this.#covering);
    this.hand.show(cards, { choosing: false, dealtFrom: lively ? this.#vira.getBoundingClientRect() : undefined });
  }

  /** @returns {import("../cards/buttons.js").Choice[]} */
  #choices(snapshot, view) {
    const disabled = (action) => !this.legal.some((legal) => legal.startsWith(action));
    const worth = (stake) => gettext("worth %(stake)s", { stake });
    const raise = view.next_stake
      ? [{ text: raiseName(view.next_stake), note: worth(view.next_stake), tone: "loud" }]
      : [];
    if (view.phase === "play" || !snapshot.to_act.includes(snapshot.you)) {
      const cover = { key: "cover", text: gettext("Face down"), pressed: this.#covering, disabled: disabled("cover") };
      return [
        ...(view.blind ? [] : [cover]),
        ...raise.map((choice) => ({ ...choice, key: "raise", disabled: disabled("raise") })),
      ];
    }
    const elevenStake = snapshot.rules === "mineiro" ? 4 : 3;
    return [
      { key: "run", text: gettext("Run"), note: gettext("give %(stake)s", { stake: view.stake }), tone: "no" },
      { key: "accept", text: gettext("Accept"), note: worth(view.offer?.stake ?? elevenStake), tone: "yes" },
      ...raise.map((choice) => ({ ...choice, key: "reraise" })),
    ].map((choice) => ({ ...choice, disabled: disabled("run") }));
  }

  #deal(view) {
    const stock = this.#vira.querySelector(".truco-stock");
    view.counts.forEach((count, seat) => {
      if (seat === this.near) return;
      for (let card = 0; card < count; card++)
        flyAcross(trucoCard(null), stock, this.seats.spot(seat), card * 90 + seat * 30);
    });
    pop(this.#manilhas);
    this.table.sound("deal");
  }
}
