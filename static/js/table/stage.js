// Mounts the game's script, and shows it the present or an earlier moment.
import { gettext } from "../i18n.js";
import { measure } from "../lib/box.js";
import { byId } from "../lib/dom.js";
import { table } from "./page.js";
import { Plates } from "./plates.js";
import { hasStarted, isControl, record } from "./record.js";
import { ask, say, withdraw } from "./status.js";

/** The game's script, there once `gameLoaded` resolves. @type {import("./contract.js").GameScript} */
export let script;
export const plates = new Plates();

class Stage {
  /** Null until there is a game to show. @type {import("./contract.js").GameView | null} */
  view = null;
  /** The ply being looked at, or null for the present. @type {number | null} */
  ply = null;
  #wanted = 0;
  #flipped = false;
  /** @type {(() => void)[]} */
  #listeners = [];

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
    this.view.flip();
    this.#flipped = !this.#flipped;
    this.#seatPlayers();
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
    if (hasStarted(shown)) {
      this.view ??= this.#mount();
      this.view.render(shown);
      this.#seatPlayers();
    }
    for (const listener of this.#listeners) listener();
  }

  #mount() {
    byId("table").dataset.layout = script.drawsSeats ? "cards" : "board";
    byId("table").dataset.stage = "game";
    document.body.toggleAttribute("data-game-shown", true);
    measure(byId("game"));
    return script.mount(byId("game"), {
      act: (action) => this.play(action),
      announce: table.announce,
      say,
      sound: table.sound,
      playerName: table.playerName,
      plate: (seat) => plates.get(seat),
      premoves: table.snapshot.pace !== "correspondence",
    });
  }

  #seatPlayers() {
    if (script.drawsSeats) return;
    const near = (table.snapshot.you ?? 0) ^ Number(this.#flipped);
    for (const [id, seat] of [["seat-near", near], ["seat-far", 1 - near]]) {
      if (byId(id).firstChild !== plates.get(seat)) byId(id).replaceChildren(plates.get(seat));
    }
  }
}

export const stage = new Stage();

export const gameLoaded = import(table.config.script).then((loaded) => {
  script = loaded;
  stage.draw();
  byId("table-loading")?.remove();
});

table.subscribe((snapshot, previous) => {
  const moved = previous && snapshot.ply !== previous.ply;
  if (moved) say("");
  // A player whose clock may now be running is brought back to the present; a spectator reads on.
  if (moved && (snapshot.you !== null || stage.ply >= snapshot.ply)) stage.ply = null;
  if ((moved || snapshot.status !== "playing") && withdraw("move")) stage.view.rollback();
  stage.draw();
});
record.onLoad(() => stage.draw());

table.on("error", ({ code, action, detail }) => {
  if (code === "unavailable" && action) return say(gettext("Not saved yet. We are trying again…"));
  if (action && !isControl(action)) stage.view?.rollback();
  table.sound("refused");
  say(detail);
});
