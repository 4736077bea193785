// The engine actions in force, and the position after each where it may be seen.
import { table } from "./page.js";

/** @typedef {import("./contract.js").Entry & {view?: object, to_act?: number[]}} Move */

/** Resigning, aborting and offers belong to the match; a game never hears of them. @type {(action: string) => boolean} */
export const isControl = (action) => /^(resign|abort|claim:win|(offer|accept|decline):(draw|takeback))$/.test(action);

/** @type {(snapshot: import("./contract.js").Snapshot) => boolean} */
export const hasEnded = ({ status }) => status === "finished" || status === "aborted";

/** False for a table that is still open, or was closed before it filled. @type {(snapshot: import("./contract.js").Snapshot) => boolean} */
export const hasStarted = ({ players, seats }) => players.filter(({ presence }) => presence === "joined").length === seats;

/** The frames that the server sends at a time. */
const PAGE = 250;
/** How near a missing page one may step before it is fetched. */
const AHEAD = 20;

class Record {
  /** @type {Move[]} */
  moves = [];
  /** The first position. Null while the match cannot be replayed. @type {Move | null} */
  start = null;
  /** @type {(() => void)[]} */
  #listeners = [];
  /** Whether `moves` is the whole of the match up to the newest snapshot. */
  #whole = false;
  #loading = false;
  /** The pages of frames that are on their way, by their first ply. @type {Map<number, Promise<void>>} */
  #fetching = new Map();

  /** @param {() => void} listener Called when the moves have been fetched afresh. */
  onLoad(listener) {
    this.#listeners.push(listener);
  }

  /** The move that led to the present position, if known yet. */
  get last() {
    const { last, ply } = table.snapshot;
    if (last && !isControl(last.action)) return last;
    return this.moves[ply - 1] ?? null;
  }

  /**
   * @param {import("./contract.js").Snapshot} snapshot
   * @param {import("./contract.js").Snapshot} [previous]
   */
  follow(snapshot, previous) {
    if (!hasStarted(snapshot)) return;
    const revealed = table.config.dealt && hasEnded(snapshot) && !this.start;
    if (revealed || !previous || snapshot.seq > previous.seq + 1) this.#whole = false;
    if (!this.#whole) return void this.#load();
    if (snapshot.ply === this.moves.length) return;
    if (snapshot.ply < this.moves.length) this.moves = this.moves.slice(0, snapshot.ply);
    else this.moves.push({ ...snapshot.last, view: snapshot.view, to_act: snapshot.to_act });
  }

  async #load() {
    if (this.#loading) return;
    this.#loading = true;
    const asked = table.snapshot;
    try {
      if (table.config.dealt && !hasEnded(asked)) this.moves = await readLog();
      else await this.#loadReplay();
    } catch {
      return; // The next snapshot, which a new link always brings, tries again.
    } finally {
      this.#loading = false;
    }
    this.#whole = table.snapshot.version === asked.version;
    for (const listener of this.#listeners) listener();
    if (!this.#whole) await this.#load();
  }

  /** A long match gets its moves from the log, and the positions only of its two ends. */
  async #loadReplay() {
    const { frames: [start, ...first], next } = await table.api("replay/?cursor=0");
    this.moves = next ? await readLog() : first;
    this.start = start;
    if (!next) return;
    this.#take(1, first);
    this.reach(this.moves.length);
  }

  /** Whether the position after so many moves is at hand. @param {number} ply */
  has(ply) {
    return !this.moves[ply - 1] || Boolean(this.moves[ply - 1].view);
  }

  /** Fetches what is missing around a ply. It resolves once that has come or failed. @param {number} ply */
  reach(ply) {
    const missing = [ply - AHEAD, ply, ply + AHEAD].filter((near) => !this.has(near));
    return Promise.all(missing.map((near) => this.#fetchPage(near - (near % PAGE))));
  }

  /** @param {number} cursor */
  #fetchPage(cursor) {
    const arrive = ({ frames }) => {
      this.#take(cursor, frames);
      for (const listener of this.#listeners) listener();
    };
    if (!this.#fetching.has(cursor)) {
      const fetched = table.api(`replay/?cursor=${cursor}`).then(arrive, () => {});
      this.#fetching.set(cursor, fetched.finally(() => this.#fetching.delete(cursor)));
    }
    return this.#fetching.get(cursor);
  }

  /** @param {number} ply The first frame's. @param {Move[]} frames */
  #take(ply, frames) {
    frames.forEach((frame, offset) => {
      const index = ply - 1 + offset;
      // After a takeback it may be of a move that no longer stands.
      if (this.moves[index]?.seq === frame.seq) this.moves[index] = frame;
    });
  }
}

async function readLog() {
  const entries = [];
  for (let route = "log/"; route; ) {
    const page = await table.api(route);
    entries.push(...page.results);
    route = page.next;
  }
  return entries.filter((entry) => !entry.undone && !isControl(entry.action));
}

export const record = new Record();
table.subscribe((snapshot, previous) => record.follow(snapshot, previous));
