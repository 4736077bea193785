// @ts-check
// Turning the line on the board into conditional moves of a running correspondence game.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { onPress } from "../lib/dom.js";

/** @param {import("./board.js").AnalysisBoard} page */
export function listenForPlans(page) {
  onPress(page.part("plan"), async () => {
    const body = { seq: page.match?.seq, actions: plannedLine(page) };
    try {
      await api(`matches/${page.match?.id}/plan/`, { body });
      page.say(gettext("Planned. Your replies are played for you if the game goes this way."));
    } catch (error) {
      page.say(/** @type {Error} */ (error).message);
    }
  });
}

/**
 * The actions from the game's present position to the board's, if they end with a reply of the player's.
 * @param {import("./board.js").AnalysisBoard} page
 */
export function plannedLine({ node, fork, played, match }) {
  const line = node.path.slice(played.length).map(({ action }) => action);
  const fits = match?.running && fork === played[played.length - 1] && node.frame.last?.seat === match.seat;
  return fits && line.length > 1 ? line : null;
}
