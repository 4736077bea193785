// @ts-check
// The opponent's offer of a draw or a takeback. It may stand for days, so it has a bar of its own and hides nothing.
import { gettext } from "../i18n.js";
import { byId, onPress, setText, show } from "../lib/dom.js";
import { shortened } from "../lib/text.js";
import { shield } from "../lib/shield.js";
import { table } from "./page.js";

/** @typedef {"draw" | "takeback"} Kind */

/** @type {Record<Kind, (name: string) => string>} */
const WORDS = {
  draw: (name) => gettext("%(name)s offers a draw.", { name }),
  takeback: (name) => gettext("%(name)s asks to take a move back.", { name }),
};
const KINDS = /** @type {Kind[]} */ (Object.keys(WORDS));

/** @type {Kind | undefined} */
let shown;

table.subscribe((/** @type {import("./contract.js").Snapshot} */ { controls, offers }) => {
  const kind = KINDS.find((each) => controls?.includes(`accept:${each}`));
  if (kind === shown) return;
  shown = kind;
  show(byId("offer"), kind);
  if (!kind) return;
  const name = table.playerName(offers?.[kind] ?? 0);
  setText(byId("offer-text"), WORDS[kind](shortened(name, 14)));
  table.announce(WORDS[kind](name));
  shield(byId("offer"));
});

onPress(byId("offer-yes"), () => table.act(`accept:${shown}`));
onPress(byId("offer-no"), () => table.act(`decline:${shown}`));
