// @ts-check
// Which player a typed name means.

/** @typedef {{username: string, real_name?: string, program: boolean}} Found */

/** Only its letters and digits, with no case or accents, as `searchable` in accounts/names.py. @param {string} text */
const bare = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * The username of the one player whose whole name this is, but for case, accents and signs.
 * @param {string} typed
 * @param {Found[]} players
 * @returns {string | undefined} Nothing if it could be either of two, such as João and Joao.
 */
export function meant(typed, players) {
  const alike = players.filter((player) => [player.username, player.real_name].some((name) => name && bare(name) === bare(typed)));
  return alike.length === 1 ? alike[0].username : undefined;
}
