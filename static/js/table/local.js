// A game on the page with no socket: for lessons, pictures, reviews and editors.
import { measure } from "../lib/box.js";
import { announce } from "./announce.js";
import { Plates } from "./plates.js";
import { playerName } from "./players.js";
import { sound } from "./sounds.js";

/**
 * A whole snapshot from as little as a game and its view.
 * @param {Partial<import("./contract.js").Snapshot>} known
 * @returns {import("./contract.js").Snapshot}
 */
export function stillSnapshot(known) {
  const seats = known.view?.counts?.length ?? 2;
  const blank = { rules: "", options: {}, seats, status: "playing", players: [], you: null, to_act: [], legal: [] };
  return { ...blank, last: null, ply: 0, outcome: null, pace: null, ...known };
}

/**
 * Mounts a game script. Give `root` the class `game-root` and a size, and link css/table/game.css and the game's CSS.
 * @param {import("./contract.js").GameScript} script
 * @param {HTMLElement} root
 * @param {Partial<import("./contract.js").Table>} [own] Usually `act` and `say`.
 * @returns {import("./contract.js").GameView} Its `render` takes partial snapshots.
 */
export function localTable(script, root, own = {}) {
  const plates = new Plates();
  let snapshot = stillSnapshot({});
  measure(root);
  const view = script.mount(root, {
    act: () => view.rollback(),
    announce,
    say: announce,
    sound,
    playerName: (seat) => playerName(snapshot, seat),
    plate: (seat) => plates.get(seat),
    premoves: false,
    ...own,
  });
  const render = view.render.bind(view);
  view.render = (known) => {
    snapshot = stillSnapshot(known);
    plates.update(snapshot);
    render(snapshot);
  };
  return view;
}
