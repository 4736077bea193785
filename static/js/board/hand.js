// What a player's taps and drags mean: picking a piece up, hopping, finishing a move, or being told why not.
import { gettext } from "../i18n.js";
import { forget, recall, remember } from "../lib/storage.js";
import { premoves } from "./premoves.js";
import { askPromotion } from "./promotion.js";
import { Selection } from "./selection.js";
import { pathOf } from "./squares.js";

export class Hand {
  selection = new Selection();
  #closePicker = () => {};

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Under touch-move, a piece that can move is let go of only by moving it. */
  get bound() {
    return Boolean(this.board.snapshot.options.touch_move && this.board.myTurn && this.selection.from);
  }

  /** The square touched in this turn, which is stored by table so that neither a reload nor another game undoes it. */
  #touched() {
    const { id, ply, replay, status } = this.board.snapshot;
    if (!id || replay) return undefined;
    const [turn, square] = recall(`touched:${id}`)?.split(":") ?? [];
    if (Number(turn) === ply && status === "playing") return square;
    if (square) forget(`touched:${id}`);
    return undefined;
  }

  /** Empties the hand for a new position, keeping a piece that was picked up early and can now move. */
  reset() {
    const { from } = this.selection;
    this.#closePicker();
    this.selection.path = [];
    const again = this.#touched() ?? from;
    if (this.board.myTurn && this.board.movable.includes(again)) this.#hold(again);
  }

  /** @param {string} square */
  tap(square) {
    const { board, selection } = this;
    board.premove = null;
    if (square === selection.at) this.cancel();
    else if (!this.#moveTo(square, true)) this.#tapElsewhere(square);
    board.draw();
  }

  /** @param {string} square */
  lift(square) {
    // A finger that slips while tapping a target is still a tap.
    if (square !== this.selection.at && this.board.owns(square) && !this.selection.targets.includes(square)) {
      this.board.premove = null;
      this.#pickUp(square);
      this.board.draw();
    }
    return square === this.selection.at;
  }

  /** @param {string | undefined} square */
  drop(square) {
    if (!square || !this.selection.from || square === this.selection.at) return;
    if (!this.#moveTo(square, false)) this.#missed(square);
    this.board.draw();
  }

  /** Takes back the hops made, or else puts the piece down. */
  cancel() {
    const { board, selection } = this;
    board.premove = null;
    if (selection.path.length > 1) selection.path = [selection.from];
    else if (this.bound) this.sayBound();
    else selection.path = [];
    board.draw();
  }

  sayBound() {
    const square = this.selection.from;
    this.board.table.say(gettext("Touch-move: you must move the piece on %(square)s.", { square }));
  }

  /** @param {string} square */
  #tapElsewhere(square) {
    if (this.board.owns(square) && (this.selection.path.length < 2 || !this.board.myTurn)) this.#pickUp(square);
    else if (this.selection.from) this.#missed(square);
  }

  /** @param {string} square */
  #pickUp(square) {
    const { board, selection } = this;
    if (this.bound) return this.sayBound();
    selection.path = [];
    if (board.movable.includes(square)) return this.#hold(square);
    if (board.myTurn) board.table.say(board.rules.whyNot(board.position, board.snapshot.legal, square));
    else if (board.snapshot.status === "playing" && !board.snapshot.replay) board.table.say(gettext("Wait for your turn."));
  }

  /** @param {string} square */
  #hold(square) {
    const { board, selection } = this;
    selection.path = [square];
    const { id, legal, ply } = board.snapshot;
    selection.actions = board.myTurn ? legal : premoves(board.rules, board.position, square);
    if (this.bound && id) remember(`touched:${id}`, `${ply}:${square}`);
    const squares = [...new Set(selection.targets)].sort().join(", ");
    if (board.myTurn) board.table.announce(gettext("%(square)s can go to %(squares)s.", { square, squares }));
  }

  /** @param {string} square */
  #missed(square) {
    const { board, selection } = this;
    if (selection.endingAt(square).length > 1) {
      return board.table.say(gettext("More than one route ends there. Choose yours a hop at a time."));
    }
    if (selection.path.length > 1 && board.myTurn) return board.table.say(gettext("Go on to a marked square, or tap the piece to start again."));
    const reason = board.myTurn && board.rules.whyNot(board.position, board.snapshot.legal, selection.from, square);
    if (reason) board.table.say(reason);
    else if (this.bound) this.sayBound();
    else board.table.missed?.();
    if (!this.bound) selection.path = [];
  }

  /**
   * @param {string} tapped
   * @param {boolean} slide False after a drag, when the piece is there already.
   * @returns {boolean} Whether the piece went there.
   */
  #moveTo(tapped, slide) {
    const { board, selection } = this;
    if (!selection.from) return false;
    const meant = board.rules.meant?.(board.position, selection.from, tapped);
    const square = selection.targets.includes(meant) ? meant : tapped;
    const hopsShown = selection.path.length - (slide ? 1 : 0);
    if (selection.targets.includes(square)) selection.path.push(square);
    else if (selection.endingAt(square).length === 1) selection.path = pathOf(selection.endingAt(square)[0]);
    else return false;

    const { complete, path } = selection;
    if (!complete.length) board.showHop(slide);
    else if (!board.myTurn) this.#premove(path);
    else if (board.rules.promotesTo?.(complete[0])) this.#promote(complete);
    else this.#finish(() => board.send(complete[0], hopsShown));
    return true;
  }

  /**
   * The piece stays in hand while its capture could go on, so that the next hop can be added.
   * @param {string[]} path
   */
  #premove(path) {
    this.board.setPremove([...path]);
    if (!this.selection.targets.length) this.selection.path = [];
  }

  /** @param {() => void} then */
  #finish(then) {
    this.selection.path = [];
    then();
  }

  /** @param {string[]} actions */
  #promote(actions) {
    const { board, selection } = this;
    const order = ["queen", "rook", "bishop", "knight"];
    const choices = actions
      .map((action) => ({ action, piece: { seat: board.seat, kind: board.rules.promotesTo(action) } }))
      .map((choice) => ({ ...choice, name: board.rules.pieceName(choice.piece) }))
      .sort((a, b) => order.indexOf(a.piece.kind) - order.indexOf(b.piece.kind));
    selection.path = [selection.from];
    this.#closePicker = askPromotion(board.element, choices, (action) => {
      if (action) this.#finish(() => board.send(action, 0));
    });
  }
}
