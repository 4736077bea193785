// The engine actions in force, and the position after each where it may be seen.
import { table } from "./page.js";

/** @typedef {import("./contract.js").Entry & {view?: object, to_act?: number[]}} Move */

/** Resigning, aborting and offers belong to the match; a game never hears of them. @type {(action: string) => boolean} */
export const isControl = (action) => /^(resign|abort|claim:win|(offer|accept|decline):(draw|takeback))$/.test(action);

/** @type {(snapshot: import("./contract.js").Snapshot) => boolean} */
export const hasEnded = ({ status }) => status === "finished" || status === "aborted";

/** False for a table that is still open, or was closed before it filled. @type {(snapshot: import("./contract.js").Snapshot) => boolean} */
export const hasStarted = ({ players, seats }) => players.filter(({ presence }) => presence === "joined").length === seats;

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
      else [this.start, ...this.moves] = (await table.api("replay/")).frames;
    } catch {
      return; // The next snapshot, which a new link always brings, tries again.
    } finally {
      this.#loading = false;
    }
    this.#whole = table.snapshot.version === asked.version;
    for (const listener of this.#listeners) listener();
    if (!this.#whole) await this.#load();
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
