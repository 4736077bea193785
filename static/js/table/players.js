import { gettext, pgettext } from "../i18n.js";

/**
 * @param {import("./contract.js").Snapshot} snapshot
 * @param {number} seat
 * @returns {import("./contract.js").Player | undefined}
 */
export function playerAt(snapshot, seat) {
  return snapshot.players.find((player) => player.seat === seat);
}

/**
 * Whether the reader plays a seat. One who has left it to a bot only watches.
 * @param {import("./contract.js").Snapshot} snapshot
 * @returns {boolean}
 */
export function isPlaying(snapshot) {
  return snapshot.you !== null && !playerAt(snapshot, snapshot.you)?.left;
}

/**
 * @param {import("./contract.js").Snapshot} snapshot
 * @param {number} seat
 * @returns {string}
 */
export function playerName(snapshot, seat) {
  const player = playerAt(snapshot, seat);
  if (!player) return gettext("Player %(number)s", { number: seat + 1 });
  if (player.nickname) {
    const namesakes = snapshot.players.filter(({ nickname }) => nickname === player.nickname).map(({ username }) => username);
    return namesakes.length > 1 ? `${player.nickname} ${namesakes.sort().indexOf(player.username) + 1}` : player.nickname;
  }
  if (player.username) return player.real_name ?? player.username;
  if (player.character) return player.character.name;
  if (!player.bot) return gettext("Deleted account");
  const bots = snapshot.players.filter((other) => other.bot && !other.username);
  if (bots.length === 1) return gettext("Bot");
  return gettext("Bot %(letter)s", { letter: String.fromCharCode(65 + bots.indexOf(player)) });
}

/**
 * @param {number} level
 * @returns {string}
 */
export function levelName(level) {
  const names = { 1: pgettext("bot level", "Easy"), 2: pgettext("bot level", "Medium"), 3: pgettext("bot level", "Hard"), 4: pgettext("bot level", "Expert") };
  return (names[level] ?? String(level)).toLowerCase();
}

/** The address of a player's picture, if they have one. @param {import("./contract.js").Player | undefined} player */
export const faceOf = (player) => player?.face ?? player?.character?.face;
