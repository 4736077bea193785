import { gettext } from "../i18n.js";

/**
 * The learner, among bots.
 * @param {{seats: number, you: number}} table
 * @returns {import("../table/contract.js").Player[]}
 */
export function playersOf({ seats, you }) {
  return Array.from({ length: seats }, (_, seat) => ({ seat, username: seat === you ? gettext("You") : null, bot: seat !== you }));
}
