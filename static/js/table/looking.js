// Tells the server whether the player is looking at this table, since then they need no notice of it.

/** A table left open on an empty desk must not silence its notices. */
const IDLE_MS = 3 * 60_000;

let looking = !document.hidden;
export const isLooking = () => looking;

/**
 * @param {(message: object) => void} send
 * @param {() => void} cameBack
 * @returns {() => void} To call for each new connection, which the server takes to be looking.
 */
export function reportLooking(send, cameBack) {
  let idle = 0;
  const report = () => send({ type: "looking", value: looking });

  /** @param {boolean} value */
  function set(value) {
    clearTimeout(idle);
    if (value) idle = setTimeout(() => set(false), IDLE_MS);
    if (value === looking) return;
    looking = value;
    report();
    if (looking) cameBack();
  }

  const stir = () => set(!document.hidden);
  for (const type of ["visibilitychange", "pointerdown", "pointermove", "keydown"]) {
    document.addEventListener(type, stir, { capture: true, passive: true });
  }
  stir();
  return () => {
    if (!looking) report();
  };
}
