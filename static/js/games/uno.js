import { gettext } from "../i18n.js";
import { UnoTable } from "../uno/table.js";

export { unoCard as cardArt } from "../uno/art.js";
export { cardName } from "../uno/names.js";

export const drawsSeats = true;

/** @type {import("../table/contract.js").GameScript["mount"]} */
export const mount = (root, table) => new UnoTable(root, table);

export const typingExample = () => gettext("red 5, wild blue, +4 green, draw, pass, uno");

/** @type {import("../table/contract.js").GameScript["progress"]} */
export const progress = ({ options: { target }, view: { round } }) => (target ? gettext("Round %(round)s · up to %(target)s points", { round, target }) : "");
