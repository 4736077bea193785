import { gettext } from "../i18n.js";
import { TrucoTable } from "../truco/table.js";

export { trucoCard as cardArt } from "../truco/art.js";
export { cardName } from "../truco/names.js";

export const drawsSeats = true;

/** @type {import("../table/contract.js").GameScript["mount"]} */
export const mount = (root, table) => new TrucoTable(root, table);

export const typingExample = () => gettext("7 hearts, cover 7 hearts, truco, accept, run");
