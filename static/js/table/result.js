// The end of a match: who won and why, the rating change, and the deal's check.
import { gettext, language, ngettext } from "../i18n.js";
import { byId, element, onPress, prefersStillness, setText, show } from "../lib/dom.js";
import { table } from "./page.js";
import { shownRating, signed } from "./plates.js";
import { playerAt } from "./players.js";
import { hasEnded } from "./record.js";
import { stage } from "./stage.js";

/** @typedef {import("./contract.js").Snapshot} Snapshot */

const CONFETTI = 48;
const card = byId("result");

/**
 * @param {Snapshot} snapshot
 * @returns {"aborted" | "draw" | "win" | "lose" | "watched"}
 */
function verdict(snapshot) {
  const { outcome, status, you } = snapshot;
  if (status === "aborted") return "aborted";
  if (playerAt(snapshot, you)?.left) return "lose";
  if (!winnersOf(snapshot).length) return "draw";
  if (you === null) return "watched";
  return outcome.winners.includes(you) ? "win" : "lose";
}

/** A seat that was given up wins nothing, whatever its bot achieves. @type {(snapshot: Snapshot) => number[]} */
const winnersOf = (snapshot) => snapshot.outcome.winners.filter((seat) => !playerAt(snapshot, seat)?.left);

/** @type {(seats: number[]) => string} */
const namesOf = (seats) => new Intl.ListFormat(language).format(seats.map(table.playerName));

/**
 * Why the match ended, and by whose doing.
 * @param {Snapshot} snapshot
 */
function why(snapshot) {
  const { ended_by: seat, outcome, you } = snapshot;
  const { endings, reasons } = table.config;
  if (typeof seat === "number" && endings[outcome.reason]) {
    const [named, own] = endings[outcome.reason];
    return seat === you ? own : named.replace("%(name)s", () => table.playerName(seat));
  }
  if (playerAt(snapshot, you)?.left) return gettext("You left the table, and a bot played on in your seat");
  if (outcome.winners.length && !winnersOf(snapshot).length) {
    return gettext("The bot of %(name)s finished first, and nobody loses to a seat that was given up", { name: namesOf(outcome.winners) });
  }
  return reasons[outcome.reason] ?? "";
}

/**
 * @param {Snapshot} snapshot
 * @returns {{title: string, reason: string}}
 */
export function resultWords(snapshot) {
  const winners = winnersOf(snapshot);
  const names = namesOf(winners);
  const titles = { aborted: gettext("No result"), draw: gettext("It is a draw"), win: gettext("You won!") };
  // A list of up to nine names makes no headline.
  if (winners.length !== 1) titles.lose = gettext("You lost");
  const title = titles[verdict(snapshot)] ?? ngettext("%(names)s won", "%(names)s won", winners.length, { names });
  return { title, reason: why(snapshot) };
}

/** @param {Snapshot} snapshot */
function fill(snapshot) {
  const { title, reason } = resultWords(snapshot);
  const { provisional, rating, rating_change: change } = playerAt(snapshot, snapshot.you) ?? {};
  card.dataset.verdict = verdict(snapshot);
  setText(byId("result-title"), title);
  setText(byId("result-reason"), reason);
  show(byId("result-rating"), typeof change === "number");
  if (typeof change === "number") {
    const figures = { rating: shownRating({ rating: rating + change, provisional }), change: signed(change) };
    setText(byId("result-rating"), gettext("Your rating: %(rating)s (%(change)s)", figures));
  }
  // A guest may have sat down after the page was made.
  if (byId("result-guest")) show(byId("result-guest"), snapshot.you !== null);
  show(byId("export"), snapshot.status === "finished");
}

function celebrate() {
  if (prefersStillness()) return;
  const shower = element("div", { class: "confetti", "aria-hidden": "true" });
  const falls = Array.from({ length: CONFETTI }, () => {
    const bit = shower.appendChild(element("i"));
    bit.style.left = `${Math.random() * 100}%`;
    const landing = { translate: `${Math.random() * 160 - 80}px 105vh`, rotate: `1 1 1 ${Math.random() * 4 + 1}turn` };
    return bit.animate([landing], { duration: 1600 + Math.random() * 1400, delay: Math.random() * 500, easing: "ease-in" }).finished;
  });
  document.body.append(shower);
  Promise.allSettled(falls).then(() => shower.remove());
}

/**
 * @param {Snapshot} snapshot
 * @param {boolean} justNow The match ended while the page was open.
 */
async function present(snapshot, justNow) {
  if (justNow) await stage.view?.settled?.();
  show(card, true);
  show(byId("show-result"), stage.view);
  if (justNow) {
    table.announce(["title", "reason", "rating"].map((part) => byId(`result-${part}`).textContent).filter(Boolean).join(". ").replace("!.", "!"));
    table.sound({ win: "win", lose: "lose" }[verdict(snapshot)] ?? "draw");
    if (verdict(snapshot) === "win") celebrate();
    if (!document.activeElement.matches("input, textarea")) card.focus({ preventScroll: true });
  }
  if (snapshot.shuffle && stage.view) (await import("../deal/check.js")).mountDealCheck(byId("deal-check"), snapshot);
}

table.subscribe((snapshot, previous) => {
  byId("table").dataset.status = snapshot.status;
  if (!hasEnded(snapshot)) return;
  fill(snapshot);
  if (!previous || !hasEnded(previous)) present(snapshot, Boolean(previous));
});

onPress(byId("close-result"), () => show(card, false));
onPress(byId("show-result"), () => {
  show(card, card.hidden);
  card.focus({ preventScroll: true });
});
card.addEventListener("keydown", (event) => event.key === "Escape" && stage.view && show(card, false));

let shownPly = stage.ply;
stage.onDraw(() => {
  // On a phone the card takes room from the game.
  if (stage.ply !== shownPly && getComputedStyle(card).getPropertyValue("--in-the-way")) show(card, false);
  shownPly = stage.ply;
});
