// @ts-check
// The game and its players' plates. They are drawn before the rest of the page has loaded, so this imports little.
import { measure } from "../lib/box.js";
import { byId } from "../lib/dom.js";
import { shortened } from "../lib/text.js";
import { Plates } from "./plates.js";
import { playerName } from "./players.js";

/** @typedef {import("./contract.js").Snapshot} Snapshot */
/** @typedef {Pick<import("./contract.js").Table, "act" | "announce" | "say" | "sound">} Page */

/** @type {{snapshot: Snapshot, script: string}} */
const { snapshot: first, script: address } = JSON.parse(byId("table-data").textContent);

/** The game's script, there once `gameLoaded` resolves. @type {import("./contract.js").GameScript} */
export let script;
export const plates = new Plates();

/** @type {Page | null} */
let page = null;
/** What the game asked of the page before that was there. @type {((page: Page) => void)[]} */
const asked = [];
/** @param {(page: Page) => void} request */
const ask = (request) => void (page ? request(page) : asked.push(request));

class Game {
  /** Null until there is a game to show. @type {import("./contract.js").GameView | null} */
  view = null;
  #shown = first;
  #flipped = false;

  /** @param {Page} loaded */
  servedBy(loaded) {
    page = loaded;
    for (const request of asked.splice(0)) request(loaded);
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    this.#shown = snapshot;
    this.view ??= this.#mount();
    this.view.render(snapshot);
    this.#seatPlayers();
  }

  flip() {
    this.view?.flip?.();
    this.#flipped = !this.#flipped;
    this.#seatPlayers();
  }

  #mount() {
    byId("table").dataset.layout = script.drawsSeats ? "cards" : "board";
    byId("table").dataset.stage = "game";
    document.body.toggleAttribute("data-game-shown", true);
    measure(byId("game"));
    return script.mount(byId("game"), {
      act: (action) => ask(({ act }) => act(action)),
      announce: (...words) => ask(({ announce }) => announce(...words)),
      say: (text) => ask(({ say }) => say(text)),
      sound: (name) => page?.sound(name),
      playerName: (seat) => shortened(playerName(this.#shown, seat)),
      plate: (seat) => plates.get(seat),
      premoves: this.#shown.pace !== "correspondence",
    });
  }

  #seatPlayers() {
    if (script.drawsSeats) return;
    const near = (this.#shown.you ?? 0) ^ Number(this.#flipped);
    for (const [id, seat] of Object.entries({ "seat-near": near, "seat-far": 1 - near })) {
      if (byId(id).firstChild !== plates.get(seat)) byId(id).replaceChildren(plates.get(seat));
    }
  }
}

export const game = new Game();

export const gameLoaded = import(address).then((loaded) => {
  script = loaded;
  if (first.status === "playing" || first.status === "finished") {
    plates.update(first);
    // The log's last row may be an offer. The stage, when it comes, knows the last move.
    game.show({ ...first, last: null });
  }
  byId("table-loading")?.remove();
});
