// Says what has just happened and whose turn it is, and keeps the clocks ticking.
import { gettext, language } from "../i18n.js";
import { formatTime, lowTime } from "./clock.js";
import { table } from "./page.js";
import { hasEnded, isControl } from "./record.js";
import { resultWords } from "./result.js";
import { plates, script, stage } from "./stage.js";
import { say, setState } from "./status.js";

const TICK_MS = 100;
let warned = false;

/** Standing offers are questions, and the end has its own card. @type {Record<string, (name: string, mine: boolean) => string>} */
const CONTROL_WORDS = {
  "offer:draw": (name, mine) => (mine ? gettext("You offered a draw.") : ""),
  "offer:takeback": (name, mine) => (mine ? gettext("You asked to take a move back.") : ""),
  "decline:draw": (name) => gettext("%(name)s declined the draw.", { name }),
  "decline:takeback": (name) => gettext("%(name)s declined the takeback.", { name }),
  "accept:takeback": () => gettext("The move was taken back."),
  resign: (name) => (hasEnded(table.snapshot) ? "" : gettext("%(name)s left the table.", { name })),
};

/** @type {(snapshot: import("./contract.js").Snapshot) => boolean} */
const isMyTurn = ({ status, to_act, you }) => status === "playing" && to_act.includes(you);

function stateWords() {
  const { snapshot } = table;
  if (stage.ply !== null) return gettext("Move %(ply)s of %(plies)s", { ply: stage.ply, plies: snapshot.ply });
  if (hasEnded(snapshot)) return Object.values(resultWords(snapshot)).filter(Boolean).join(" · ");
  if (snapshot.status === "open") return "";
  const names = new Intl.ListFormat(language).format(snapshot.to_act.map(table.playerName));
  const left = plates.clocks.untilAbort();
  if (left !== null && left < 3600) {
    const count = { names, seconds: Math.ceil(left) };
    if (isMyTurn(snapshot)) return gettext("Your turn: make your first move within %(seconds)s s", count);
    return gettext("%(names)s has %(seconds)s s for a first move", count);
  }
  if (isMyTurn(snapshot)) return gettext("Your turn");
  return snapshot.you === null ? gettext("Watching · %(names)s to play", { names }) : gettext("Waiting for %(names)s", { names });
}

function warnOfLowTime() {
  const { clock, pace, you } = table.snapshot;
  if (pace !== "live" || !plates.clocks.isRunning(you)) return;
  const seconds = plates.clocks.remaining(you);
  const low = seconds !== null && seconds <= lowTime(clock);
  if (low && !warned) {
    table.sound("low");
    table.announce(gettext("Low on time: %(time)s.", { time: formatTime(seconds, "turn") }), true);
  }
  warned = low;
}

function tick() {
  plates.tick();
  setState(stateWords(), isMyTurn(table.snapshot) && stage.ply === null);
  warnOfLowTime();
}

/**
 * @param {import("./contract.js").Snapshot} snapshot
 * @param {import("./contract.js").Snapshot} [previous]
 */
function narrate(snapshot, previous) {
  if (!previous) return;
  const { last, you } = snapshot;
  if (previous.status === "open" && snapshot.status === "playing") {
    table.sound("start");
    table.announce(gettext("The match has started."));
    if (you !== null && script.sideName) table.announce(gettext("You play %(side)s.", { side: script.sideName(you) }));
  }
  if (last && snapshot.seq > previous.seq) {
    if (!isControl(last.action)) table.announce(stage.view.describe(last, stage.moment(null)));
    else say(CONTROL_WORDS[last.action]?.(table.playerName(last.seat), last.seat === you) ?? "");
    if (last.action.startsWith("offer:") && last.seat !== you) table.sound("call");
  }
  if (isMyTurn(snapshot) && !isMyTurn(previous)) table.announce(gettext("Your turn"));
}

table.subscribe(narrate);
stage.onDraw(tick);
setInterval(() => table.snapshot.status === "playing" && tick(), TICK_MS);
