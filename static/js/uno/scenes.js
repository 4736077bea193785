// The moments of an UNO match that deserve a pause.

const HOLD = { call: 0, action: 400, penalty: 900, swap: 1500, lastCard: 1300, round: 3200, deal: 700 };

/**
 * @param {import("../table/contract.js").Snapshot | null} before Null when nothing led here.
 * @param {import("../table/contract.js").Snapshot} snapshot
 * @returns {import("../cards/stage.js").Scene[]}
 */
export function unoScenes(before, snapshot) {
  const { view } = snapshot;
  const scene = (shown, hold) => ({ snapshot, view: shown, hold, lively: Boolean(before) });
  const dealt = Math.max(0, view.events.findIndex(({ type }) => type === "dealt"));
  // A jump to a round's last action stays on how that round ended.
  if (!before && snapshot.replay && dealt) return [scene({ ...finishedRound(view, snapshot), events: view.events.slice(0, dealt) }, 0)];
  if (!before) return [scene(view, 0)];
  if (view.round > before.view.round) {
    const ended = { ...finishedRound(before.view, snapshot), events: view.events.slice(0, dealt) };
    return [scene(ended, HOLD.round), scene({ ...view, events: view.events.slice(dealt) }, HOLD.deal)];
  }
  if (isOver(view)) return [scene(view, HOLD.lastCard)];
  if (view.events.every(({ type }) => type === "uno")) return [scene(view, HOLD.call)];
  if (handsMoved(view)) return [scene(view, HOLD.swap)];
  return [scene(view, view.events.some(({ why, count, place }) => place || (why && (why !== "draw" || count > 1))) ? HOLD.penalty : HOLD.action)];
}

/** The event by which hands changed owners, if the last action had one. */
export const handsMoved = (view) => view.events.find(({ type }) => type === "swapped" || type === "rotated");

/** Whether the view shows a round that has been won. */
export const isOver = (view) => view.last_round?.round === view.round;

/** The table as the last round left it, rebuilt from a view that has been dealt again. */
function finishedRound(earlier, { view, you }) {
  const last = view.last_round;
  return {
    ...earlier,
    ...last,
    hand: last.winner === you ? [] : earlier.hand,
    score: view.score,
    discards: earlier.discards + 1,
    last_round: last,
    phase: "play",
    pending: 0,
    exposed: null,
    called: [],
    shown: null,
    drawn: null,
  };
}
