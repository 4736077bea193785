// The moments of a Truco match that deserve a pause.

const HOLD = { card: 350, bet: 700, trick: 1400, hand: 2800, game: 4000, deal: 700 };

/**
 * @param {import("../table/contract.js").Snapshot | null} before Null when nothing led here.
 * @param {import("../table/contract.js").Snapshot} snapshot
 * @param {string | null} sent The player's own action that this may confirm.
 * @returns {import("../cards/stage.js").Scene[]}
 */
export function trucoScenes(before, snapshot, sent) {
  const { view } = snapshot;
  const scene = (shown, hold) => ({ snapshot, view: shown, hold, lively: Boolean(before) });
  const dealt = view.events.findIndex(({ type }) => type === "dealt");
  // A jump to a hand's last action stays on how that hand ended.
  if (!before && snapshot.replay && dealt > 0) {
    return [scene({ ...finishedHand(view, snapshot, null), dealer: null, special: null, events: view.events.slice(0, dealt) }, 0)];
  }
  if (!before) return [...missed(snapshot), scene(view, 0)];
  if (view.hand_number > before.view.hand_number) {
    const ended = { ...finishedHand(before.view, snapshot, sent), events: view.events.slice(0, Math.max(dealt, 0)) };
    return [scene(ended, gameWon(view) ? HOLD.game : HOLD.hand), scene({ ...view, events: view.events.slice(Math.max(dealt, 0)) }, HOLD.deal)];
  }
  if (isOver(view)) return [scene(view, HOLD.hand)];
  if (view.played.length === before.view.played.length) {
    return [scene(view, view.events[0]?.type === "played" ? HOLD.card : HOLD.bet)];
  }
  // Two cards can arrive as one snapshot. The trick that ended in between is still shown.
  const trick = scene({ ...view, trick: [] }, HOLD.trick);
  return view.trick.length ? [{ ...trick, view: { ...trick.view, events: [] } }, scene(view, HOLD.card)] : [trick];
}

/**
 * For someone who comes back to a slow match: the hand or the trick that ended after their last card.
 * @param {import("../table/contract.js").Snapshot} snapshot
 * @returns {import("../cards/stage.js").Scene[]}
 */
function missed(snapshot) {
  const { id, pace, replay, to_act, view, you } = snapshot;
  if (!id || pace === "live" || replay || !to_act?.includes(you) || view.trick.some(({ seat }) => seat === you)) return [];
  const recap = (shown, hold) => [{ snapshot, view: { ...shown, events: [] }, hold, recap: true }];
  const closedByOthers = ({ played }) => played.at(-1).cards.at(-1).seat !== you;
  if (view.played.length) {
    const inSight = !view.trick.length && !view.offer;
    return !inSight && closedByOthers(view) ? recap({ ...atRest(view), trick: [] }, HOLD.trick) : [];
  }
  const last = view.last_hand;
  if (!last || (last.why === "tricks" && !closedByOthers(last))) return [];
  return recap({ ...finishedHand(view, snapshot, null), dealer: null, special: null }, HOLD.hand);
}

/** The view with no question waiting for an answer. */
export const atRest = (view) => ({ ...view, offer: null, raiser: null, phase: "play", partners: {}, events: isOver(view) ? view.events : [] });

/** Whether the view shows a hand that has been decided. */
export const isOver = (view) => view.last_hand?.hand_number === view.hand_number;

/** The event that ended one game of a best of three, if the last action did. */
export const gameWon = (view) => view.events.find(({ type }) => type === "game_won");

/** The cards on the table: the trick being played, or else the last one, with its winner. */
export function trickInSight(view) {
  const last = view.played.at(-1);
  return view.trick.length || !last ? { cards: view.trick, finished: false } : { ...last, finished: true };
}

/** The table as the last hand left it, rebuilt from a view that has been dealt again. */
function finishedHand(earlier, { view, you }, sent) {
  const { last_hand: last, counts } = view;
  const plays = [...last.played.flatMap((trick) => trick.cards), ...last.trick];
  const gone = [...plays.map((play) => play.card), sent?.split(":")[1]].filter(Boolean);
  const held = counts.map((_, seat) => 3 - plays.filter((play) => play.seat === seat).length);
  const seen = earlier.hand_number === last.hand_number;
  const left = (cards, seat) => (seen ? cards.filter((card) => !gone.includes(card)).slice(0, held[seat]) : []);
  return {
    ...earlier,
    ...last,
    hand: left(earlier.hand, you),
    hands: earlier.hands?.map(left),
    counts: held,
    tricks: last.played.map((trick) => trick.side),
    stake: last.points || earlier.stake,
    score: gameWon(view) ? earlier.score.map((points, side) => (side === last.side ? 12 : points)) : view.score,
    games: view.games,
    signals: seen ? earlier.signals : [],
    last_hand: last,
    offer: null,
    raiser: null,
    phase: "play",
    partners: {},
  };
}
