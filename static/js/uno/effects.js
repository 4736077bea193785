// What moves and sounds on the UNO table when something happens.

import { gettext } from "../i18n.js";
import { flyAcross, flyIn, pop, splash } from "../cards/motion.js";
import { unoCard } from "./art.js";
import { placeName, seatAfter } from "./names.js";

const MOST_IN_FLIGHT = 7;

/**
 * @param {import("./table.js").UnoTable} uno
 * @param {import("./words.js").UnoWords} words
 * @param {DOMRect} [origin] Where the card that was played came from.
 */
export function performEvents(uno, words, origin) {
  const { piles, seats, table } = uno;
  const { view, snapshot } = words;
  const dealTo = (seat, count) => {
    if (seat === uno.near) return; // The hand flies its own new cards in.
    for (let card = 0; card < Math.min(count, MOST_IN_FLIGHT); card++) {
      flyAcross(unoCard(null), piles.pile, seats.spot(seat), card * 80);
    }
  };
  const handOver = (from, to) => {
    for (let card = 0; card < Math.min(view.counts[to], MOST_IN_FLIGHT); card++) {
      flyAcross(unoCard(null), seats.spot(from), seats.spot(to), 250 + card * 80);
    }
  };
  const effects = {
    played({ seat }) {
      flyIn(piles.discards.lastChild, origin);
      if (view.phase === "add") seats.shout(seat, gettext("There is more…"));
      if (view.pending) pop(piles.pending);
      table.sound("card");
    },
    drew({ seat, count, why }) {
      dealTo(seat, count);
      if (why !== "draw" || count > 1) seats.shout(seat, `+${count}`);
      table.sound(count > 1 ? "deal" : "card");
    },
    dealt() {
      view.counts.forEach((count, seat) => dealTo(seat, count));
      table.sound("deal");
    },
    uno({ seat }) {
      if (seat !== snapshot.you) splash(uno.arena, gettext("UNO!"));
      table.sound("call");
    },
    caught({ seat }) {
      seats.shout(seat, gettext("Caught you!"));
      table.sound("raise");
    },
    challenged: () => table.sound("raise"),
    skipped: ({ seat }) => seats.shout(seat, gettext("Skipped")),
    reversed: () => pop(piles.direction),
    colour: () => pop(piles.colour),
    jumped({ seat }) {
      seats.shout(seat, gettext("Jumping in!"));
      pop(seats.spot(seat));
      table.sound("call");
    },
    swapped({ seat, target }) {
      handOver(seat, target);
      handOver(target, seat);
      for (const one of [seat, target]) seats.shout(one, gettext("Swap!"));
      table.sound("deal");
    },
    rotated() {
      view.counts.forEach((count, seat) => count && handOver(seat, seatAfter(view, seat)));
      splash(uno.arena, gettext("Pass on!"));
      table.sound("deal");
    },
    went_out({ seat, place }) {
      seats.shout(seat, placeName(place));
      pop(seats.spot(seat));
    },
  };
  for (const event of view.events) effects[event.type]?.(event);
}
