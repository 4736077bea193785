// Each seat's name and ticking clock.
import { gettext } from "../i18n.js";
import { Clocks, formatTime, lowTime } from "./clock.js";
import { element, setText } from "../lib/dom.js";
import { toldApart } from "../lib/text.js";
import { faceOf, levelName, playerAt, playerName } from "./players.js";

export class Plates {
  clocks = new Clocks();
  /** @type {Map<number, HTMLElement>} */
  #plates = new Map();
  /** @type {import("./contract.js").Snapshot | null} */
  #snapshot = null;

  /**
   * @param {number} seat
   * @returns {HTMLElement}
   */
  get(seat) {
    if (!this.#plates.has(seat)) {
      const name = element("span", { class: "plate-name" });
      const note = element("span", { class: "plate-note" });
      const clock = element("span", { class: "plate-clock", role: "timer" });
      this.#plates.set(seat, element("div", { class: "plate", "data-seat": seat }, name, note, clock));
      this.#draw(seat);
    }
    return this.#plates.get(seat);
  }

  /** @param {import("./contract.js").Snapshot} snapshot */
  update(snapshot) {
    this.#snapshot = snapshot;
    this.clocks.set(snapshot.time);
    for (const seat of this.#plates.keys()) this.#draw(seat);
  }

  tick() {
    for (const seat of this.#plates.keys()) this.#drawClock(seat);
  }

  /** @param {number} seat */
  #draw(seat) {
    const snapshot = this.#snapshot;
    if (!snapshot) return;
    const plate = this.get(seat);
    plate.toggleAttribute("data-turn", snapshot.status === "playing" && snapshot.to_act.includes(seat));
    plate.toggleAttribute("data-you", snapshot.you === seat);
    drawName(plate.children[0], snapshot, seat);
    const player = playerAt(snapshot, seat);
    const face = faceOf(player);
    plate.toggleAttribute("data-robot", Boolean(player?.bot && !player.username && !face));
    plate.toggleAttribute("data-face", Boolean(face));
    if (face) plate.style.setProperty("--face", `url("${face}")`);
    setText(plate.children[1], noteFor(snapshot, seat));
    this.#drawClock(seat);
  }

  /** @param {number} seat */
  #drawClock(seat) {
    const plate = this.get(seat);
    const clock = this.#snapshot?.replay ? null : this.#snapshot?.clock;
    const running = this.clocks.isRunning(seat);
    // A turn clock starts afresh each turn, so it means nothing while it stands still.
    const seconds = !clock || (clock.kind === "turn" && !running) ? null : this.clocks.remaining(seat);
    setText(plate.children[2], seconds === null ? "" : formatTime(seconds, clock.kind));
    plate.toggleAttribute("data-low", running && seconds !== null && seconds <= lowTime(clock));
    if (clock?.kind === "turn") plate.style.setProperty("--left", String(Math.min(1, (seconds ?? 0) / clock.seconds)));
  }
}

/**
 * Writes a seat's name so that, however it is cut to fit, it can be told from the others.
 * @param {Element} place
 * @param {import("./contract.js").Snapshot} snapshot
 * @param {number} seat
 */
export function drawName(place, snapshot, seat) {
  const [shared, own] = toldApart(playerName(snapshot, seat), snapshot.players.map((other) => playerName(snapshot, other.seat)));
  place.toggleAttribute("data-alike", Boolean(shared));
  place.replaceChildren(...(shared ? [element("span", {}, shared), element("span", {}, own)] : [own]));
}

/**
 * @param {import("./contract.js").Snapshot} snapshot
 * @param {number} seat
 */
function noteFor(snapshot, seat) {
  const player = playerAt(snapshot, seat);
  if (!player) return "";
  if (player.left && snapshot.status === "playing") return gettext("left the table");
  if (snapshot.time?.paused?.includes(seat)) return gettext("on vacation");
  if (player.character) return gettext("bot, %(rating)s", { rating: player.character.rating });
  if (player.bot && player.level) return levelName(player.level);
  const kind = player.program ? gettext("program") : player.nickname ? gettext("guest") : "";
  if (typeof player.rating !== "number") return kind;
  const change = typeof player.rating_change === "number" ? ` ${signed(player.rating_change)}` : "";
  return `${kind} ${shownRating(player)}${change}`.trim();
}

/** @type {(player: {rating?: number | null, provisional?: boolean}) => string} */
export const shownRating = ({ rating, provisional }) => `${Math.round(rating)}${provisional ? "?" : ""}`;

/**
 * @param {number} change
 * @returns {string}
 */
export function signed(change) {
  const size = Math.round(Math.abs(change));
  return `${size ? (change > 0 ? "+" : "−") : "±"}${size}`;
}
