// A live game's link: the server times ours, to give the lag back, and says when the opponent's is gone.
import { gettext } from "../i18n.js";
import { byId, onPress, setText, show } from "../lib/dom.js";
import { table } from "./page.js";

const ASK_EVERY_MS = 4000;
const TICK_MS = 250;

/** The opponent who has left, and when the win can be claimed. @type {{seat: number, at: number} | null} */
let gone = null;
let ticking = 0;

function askServer() {
  const { players, status } = table.snapshot;
  if (status !== "playing") return;
  table.send({ type: "measure" });
  if (players.length === 2 && !players.some(({ bot }) => bot)) table.send({ type: "absence" });
}

function draw() {
  const wasDue = !byId("claim-win").hidden;
  const seconds = gone && Math.ceil((gone.at - performance.now()) / 1000);
  const due = Boolean(gone) && seconds <= 0;
  show(byId("claim-win"), due);
  show(byId("absence"), gone);
  if (!gone) return;
  const name = table.playerName(gone.seat);
  const words = due ? gettext("%(name)s has left.", { name }) : gettext("%(name)s has left. You can claim the win in %(seconds)s s.", { name, seconds });
  setText(byId("absence"), words);
  if (due && !wasDue) table.announce(gettext("You can claim the win now."), true);
}

/** @param {typeof gone} now */
function setGone(now) {
  const news = now && !gone;
  gone = now;
  clearInterval(ticking);
  if (gone) ticking = setInterval(draw, TICK_MS);
  draw();
  if (news) table.announce(byId("absence").textContent);
}

table.on("probe", table.send);
table.on("absence", ({ seat, claim_in: wait }) => {
  if (table.snapshot.status !== "playing") return;
  if (seat === null && gone) table.announce(gettext("%(name)s is back.", { name: table.playerName(gone.seat) }));
  setGone(seat === null ? null : { seat, at: performance.now() + wait * 1000 });
});
table.on("link", ({ state }) => state !== "online" && setGone(null));
table.subscribe(({ last, seq, status }, previous) => {
  const acted = seq > previous?.seq && last.seat === gone?.seat && last.source === "player";
  if (acted || status !== "playing") setGone(null);
});
onPress(byId("claim-win"), () => table.act("claim:win"));
setInterval(askServer, ASK_EVERY_MS);
askServer();
