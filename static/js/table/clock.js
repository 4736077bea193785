// Clocks count from the server's figures and the time since they came, so a wrong device clock changes nothing.
import { gettext, language, ngettext } from "../i18n.js";

const HOUR = 3600;
const DAY = 24 * HOUR;

export class Clocks {
  /** @type {import("./contract.js").Time | null} */
  time = null;
  #receivedAt = 0;

  /** @param {import("./contract.js").Time | null | undefined} time */
  set(time) {
    if (time && time.now === this.time?.now) return;
    this.time = time ?? null;
    this.#receivedAt = performance.now();
  }

  get #elapsed() {
    return (performance.now() - this.#receivedAt) / 1000;
  }

  /** After an outage the clocks wait a few seconds for everyone to return, which puts the deadline off. */
  get #standstill() {
    const { deadline, now, running, remaining } = this.time;
    return deadline ? Math.max(0, deadline - now - Math.max(...running.map((seat) => remaining[seat]))) : 0;
  }

  /** @param {number} seat */
  isRunning(seat) {
    return Boolean(this.time && !this.time.first_move && this.time.running.includes(seat));
  }

  /**
   * @param {number} seat
   * @returns {number | null} Seconds left, or null for a seat with no clock.
   */
  remaining(seat) {
    const seconds = this.time?.remaining[seat] ?? null;
    return seconds !== null && this.isRunning(seat) ? Math.max(0, seconds - Math.max(0, this.#elapsed - this.#standstill)) : seconds;
  }

  /** @returns {number | null} Seconds until a match with no first move is aborted. */
  untilAbort() {
    if (!this.time?.first_move || !this.time.deadline) return null;
    return Math.max(0, this.time.deadline - this.time.now - this.#elapsed);
  }
}

/**
 * @param {number} seconds
 * @param {string} [kind] The clock's kind.
 * @returns {string}
 */
export function formatTime(seconds, kind) {
  if (kind === "turn") return gettext("%(seconds)s s", { seconds: Math.ceil(seconds) });
  if (kind === "days" || kind === "bank") {
    if (seconds >= HOUR) return formatLongTime(seconds);
  }
  if (seconds < 10) return `0:0${(Math.floor(seconds * 10) / 10).toLocaleString(document.documentElement.lang || "en", { minimumFractionDigits: 1 })}`;
  const whole = Math.floor(seconds);
  const two = (/** @type {number} */ part) => String(Math.floor(part)).padStart(2, "0");
  const hours = Math.floor(whole / HOUR);
  const minutes = Math.floor((whole % HOUR) / 60);
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

/**
 * In whole words, since a screen reader takes "4:05" for a time of day.
 * @param {number} seconds
 * @returns {string}
 */
export function spokenTime(seconds) {
  const whole = Math.ceil(seconds);
  const parts = Object.entries({ day: whole / DAY, hour: (whole % DAY) / HOUR, minute: (whole % HOUR) / 60, second: whole % 60 });
  const largest = parts.findIndex(([unit, count]) => count >= 1 || unit === "second");
  const told = parts.slice(largest, largest + 2).filter(([, count], index) => count >= 1 || !index);
  const words = told.map(([unit, count]) => Math.floor(count).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" }));
  return new Intl.ListFormat(language).format(words);
}

/** @param {number} seconds */
function formatLongTime(seconds) {
  const rounded = Math.round(seconds / 60) * 60;
  const days = Math.floor(rounded / DAY);
  const hours = Math.floor((rounded % DAY) / HOUR);
  if (!days) return gettext("%(hours)s h %(minutes)s min", { hours, minutes: (rounded % HOUR) / 60 });
  if (!hours) return ngettext("%(days)s day", "%(days)s days", days, { days });
  return gettext("%(days)s d %(hours)s h", { days, hours });
}

/**
 * The point at which a clock counts as running low.
 * @param {Record<string, any>} clock
 * @returns {number}
 */
export function lowTime(clock) {
  if (clock.kind === "fischer") return Math.min(60, Math.max(10, clock.base / 8));
  return clock.kind === "turn" ? Math.min(10, clock.seconds / 3) : 4 * HOUR;
}
