// @ts-check
// What this browser remembers. Where storage is blocked, a choice lasts for the page only.

const OWNER = "mesa.visit";

/** On a shared device it is the tab's own storage, emptied for each sign-in, so that nothing outlives a visit. */
export function shelf() {
  const visit = globalThis.document?.querySelector("[data-shared-device]")?.getAttribute("data-shared-device");
  if (!visit) return localStorage;
  if (sessionStorage.getItem(OWNER) !== visit) {
    sessionStorage.clear();
    sessionStorage.setItem(OWNER, visit);
  }
  return sessionStorage;
}

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return shelf().getItem(`mesa:${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    shelf().setItem(`mesa:${key}`, value);
  } catch {
    // Blocked or full: play goes on without it.
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    shelf().removeItem(`mesa:${key}`);
  } catch {
    // Blocked, so nothing was kept.
  }
}

/** Forgets what a player has left on a shared device: unsent moves and notes, cards held, and choices. */
export function forgetVisit() {
  try {
    sessionStorage.clear();
  } catch {
    // Blocked, so nothing was kept.
  }
}
