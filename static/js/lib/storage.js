// @ts-check
// What this browser remembers. Where storage is blocked, a choice lasts for the page only.

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return localStorage.getItem(`mesa:${key}`);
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
    localStorage.setItem(`mesa:${key}`, value);
  } catch {
    // Blocked or full: play goes on without it.
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(`mesa:${key}`);
  } catch {
    // Blocked, so nothing was kept.
  }
}

/** Forgets all that players have left in this browser: unsent moves and notes, cards held, and choices. */
export function forgetEverything() {
  try {
    for (const key of Object.keys(localStorage)) if (/^mesa[:.]/.test(key)) localStorage.removeItem(key);
  } catch {
    // Blocked, so nothing was kept.
  }
}
