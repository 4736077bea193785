// The player's conditional moves, and the button that opens them. The board for entering them is planner.js.
import { gettext } from "../../i18n.js";
import { byId, onPress, setText, show } from "../../lib/dom.js";
import { table } from "../page.js";
import { script } from "../stage.js";
import { say } from "../status.js";

/** @typedef {{actions: string[], labels: string[]}} Line */

const opener = byId("open-planner");

export const plan = {
  /** @type {Line[]} */
  lines: [],

  /** @type {(actions: string[]) => Promise<void>} */
  add: (actions) => take(table.api("plan/", { seq: table.snapshot.seq, actions })),

  /** @type {(actions: string[]) => Promise<void>} */
  remove: (actions) => take(table.api(`plan/?${new URLSearchParams({ start: actions.join() })}`, undefined, "DELETE")),

  load: () => take(table.api("plan/")),
};

/** @param {Promise<{lines: Line[]}>} request */
async function take(request) {
  const { ply } = table.snapshot;
  const { lines } = await request;
  if (ply === table.snapshot.ply) setLines(lines);
}

/** @param {Line[]} lines */
function setLines(lines) {
  plan.lines = lines;
  setText(opener, lines.length ? gettext("Plans (%(count)s)", { count: lines.length }) : gettext("Plan ahead"));
}

table.subscribe(({ last, ply, status, you }, previous) => {
  show(opener, status === "playing");
  if (ply === previous?.ply) return;
  const byPlan = last?.source === "plan" && last.seat === you;
  if (byPlan) say(gettext("Your planned reply was played: %(move)s.", { move: script.notation(last.label) }));
  const mayRemain = !previous || byPlan || plan.lines.length > 0;
  setLines([]);
  if (status === "playing" && mayRemain) plan.load().catch(() => {});
});
onPress(opener, () => import("./planner.js").then(({ open }) => open()));
