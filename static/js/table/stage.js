// Shows the game the present or an earlier moment.
import { gettext } from "../i18n.js";
import { game, gameLoaded, plates, script } from "./game.js";
import { table } from "./page.js";
import { hasStarted, isControl, record } from "./record.js";
import { ask, say, withdraw } from "./status.js";

export { plates, script };

class Stage {
  /** The ply being looked at, or null for the present. @type {number | null} */
  ply = null;
  #wanted = 0;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** Null until there is a game to show. */
  get view() {
    return game.view;
  }

  /** @param {() => void} listener */
  onDraw(listener) {
    this.#listeners.push(listener);
    if (script) listener();
  }

  /**
   * @param {number | null} ply
   * @returns {import("./contract.js").Snapshot}
   */
  moment(ply) {
    const now = table.snapshot;
    const frame = ply === 0 ? record.start : record.start && record.moves[ply - 1];
    if (ply === null || !frame?.view) return { ...now, last: record.last };
    const over = ply === now.ply ? {} : { status: "playing", outcome: null };
    return { ...now, ...over, ply, view: frame.view, to_act: frame.to_act, legal: [], last: ply ? frame : null, replay: true };
  }

  /** In a long match the position may have to be fetched first. @param {number} ply */
  async goTo(ply) {
    if (!record.start) return;
    const wanted = (this.#wanted = Math.max(0, ply));
    const fetched = record.reach(wanted);
    if (!record.has(wanted)) await fetched;
    if (wanted !== this.#wanted) return;
    if (!record.has(wanted)) return say(gettext("That part of the match did not load. Try again."));
    // A card game's replay shows every hand, so its last frame differs from the present.
    const present = table.config.dealt ? wanted > record.moves.length : wanted >= record.moves.length;
    this.ply = present ? null : wanted;
    if (withdraw("move")) this.view.rollback();
    this.draw();
  }

  flip() {
    game.flip();
  }

  /** @param {string} action */
  play(action) {
    const { snapshot, config } = table;
    say("");
    if (!config.confirmMoves || snapshot.pace !== "correspondence" || config.calls.includes(action)) return table.act(action);
    ask("move", {
      text: gettext("Send this move?"),
      yes: [gettext("Send"), () => table.act(action)],
      no: [gettext("Undo"), () => this.view.rollback()],
      focus: true,
    });
  }

  draw() {
    if (!script) return;
    const shown = this.moment(this.ply);
    plates.update(table.config.dealt ? shown : table.snapshot);
    if (hasStarted(shown)) game.show(shown);
    for (const listener of this.#listeners) listener();
  }
}

export const stage = new Stage();

table.subscribe((snapshot, previous) => {
  const moved = previous && snapshot.ply !== previous.ply;
  if (moved) say("");
  // A player whose clock may now be running is brought back to the present; a spectator reads on.
  if (moved && (snapshot.you !== null || stage.ply >= snapshot.ply)) stage.ply = null;
  if ((moved || snapshot.status !== "playing") && withdraw("move")) stage.view.rollback();
  stage.draw();
});
record.onLoad(() => stage.draw());
if (!script) gameLoaded.then(() => stage.draw());
game.servedBy({ act: (action) => stage.play(action), announce: table.announce, say, sound: table.sound });

table.on("error", ({ code, action, detail }) => {
  if (code === "unavailable" && action) return say(gettext("Not saved yet. We are trying again…"));
  if (action && !isControl(action)) stage.view?.rollback();
  table.sound("refused");
  say(detail);
});
