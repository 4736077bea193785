// Says what has just happened and whose turn it is, and keeps the clocks ticking.
import { gettext, language } from "../i18n.js";
import { lowTime, spokenTime } from "./clock.js";
import { table } from "./page.js";
import { isPlaying, playerAt } from "./players.js";
import { hasEnded, isControl } from "./record.js";
import { resultWords } from "./result.js";
import { plates, script, stage } from "./stage.js";
import { say, setNote, setState } from "./status.js";

const TICK_MS = 100;
let warned = false;
let called = false;

/** Standing offers are questions, and the end has its own card. @type {Record<string, (name: string, mine: boolean) => string>} */
const CONTROL_WORDS = {
  "offer:draw": (name, mine) => (mine ? gettext("You offered a draw.") : ""),
  "offer:takeback": (name, mine) => (mine ? gettext("You asked to take a move back.") : ""),
  "decline:draw": (name) => gettext("%(name)s declined the draw.", { name }),
  "decline:takeback": (name) => gettext("%(name)s declined the takeback.", { name }),
  "accept:takeback": () => gettext("The move was taken back."),
};

/** @type {(snapshot: import("./contract.js").Snapshot) => boolean} */
const isMyTurn = (snapshot) => snapshot.status === "playing" && isPlaying(snapshot) && snapshot.to_act.includes(snapshot.you);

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
  if (playerAt(snapshot, snapshot.you)?.left) return gettext("A bot now plays in your seat");
  if (!isPlaying(snapshot)) return gettext("Watching · %(names)s to play", { names });
  const wholeSide = table.config.twoSides && snapshot.to_act.length > 1;
  return wholeSide ? gettext("Waiting for their answer") : gettext("Waiting for %(names)s", { names });
}

/** What is at stake, or how far the match has come. */
function noteWords() {
  const shown = stage.moment(stage.ply);
  if (shown.status !== "playing" || !stage.view) return "";
  const me = stage.ply === null ? playerAt(shown, shown.you) : undefined;
  const lastChance = me && !me.left && me.misses === table.config.missesAllowed - 1;
  return lastChance ? gettext("Miss one more turn and you lose your seat") : (script.progress?.(shown) ?? "");
}

/** @type {(snapshot: import("./contract.js").Snapshot, previous: import("./contract.js").Snapshot) => void} */
function tellWhoLeft(snapshot, previous) {
  const gone = snapshot.players.find(({ seat, left }) => left && !playerAt(previous, seat)?.left);
  if (!gone || hasEnded(snapshot)) return;
  if (gone.seat !== snapshot.you) say(gettext("%(name)s left the table. A bot plays in that seat.", { name: table.playerName(gone.seat) }));
  else if (gone.misses >= table.config.missesAllowed) say(gettext("You missed three turns in a row, so a bot took your seat."));
  else table.announce(stateWords());
}

function warnOfLowTime() {
  const { clock, pace, you } = table.snapshot;
  if (pace !== "live" || !isPlaying(table.snapshot) || !plates.clocks.isRunning(you)) return;
  const seconds = plates.clocks.remaining(you);
  const low = seconds !== null && seconds <= lowTime(clock);
  if (low && !warned) {
    table.sound("low");
    table.announce(gettext("Low on time: %(time)s.", { time: spokenTime(seconds) }), true);
  }
  warned = low;
}

function tick() {
  plates.tick();
  const due = isMyTurn(table.snapshot) && stage.ply === null;
  const early = due && Boolean(stage.view?.behind);
  setState(early ? gettext("One moment") : stateWords(), due && !early);
  // On a board the opponent's move is the cue. At cards every seat's makes the same sound.
  if (table.config.dealt && due && !early && !called) table.sound("turn");
  called = due && !early;
  warnOfLowTime();
}

/** It comes after what the game script has to confide, so it is always the last thing heard. */
function callToPlay() {
  const words = [stateWords(), stage.view.prompt?.(), noteWords()].filter(Boolean).join(". ");
  queueMicrotask(() => table.announce(words));
}

/** What a sighted player takes in on reaching the table. */
function introduce() {
  const { you } = table.snapshot;
  if (!script.sideName) return table.announce(stage.view.readPosition());
  if (you !== null) table.announce(gettext("You play %(side)s.", { side: script.sideName(you).toLowerCase() }));
  const now = stage.moment(null);
  if (now.last) table.announce(stage.view.describe(now.last, now));
  callToPlay();
}

/**
 * @param {import("./contract.js").Snapshot} snapshot
 * @param {import("./contract.js").Snapshot} [previous]
 */
function narrate(snapshot, previous) {
  const { last, status, you } = snapshot;
  if (!previous) return void (status === "playing" && introduce());
  if (previous.status === "open" && status === "playing") {
    table.sound("start");
    table.announce(gettext("The match has started."));
    return introduce();
  }
  if (last && snapshot.seq > previous.seq) {
    if (!isControl(last.action)) table.announce(stage.view.describe(last, stage.moment(null)));
    else say(CONTROL_WORDS[last.action]?.(last.seat === you ? gettext("You") : table.playerName(last.seat), last.seat === you) ?? "");
    if (last.action.startsWith("offer:") && last.seat !== you) table.sound("call");
  }
  tellWhoLeft(snapshot, previous);
  // A snapshot tells only its last action. After a gap, the table is the way to catch up.
  const missed = snapshot.ply - previous.ply > (table.config.dealt ? 1 : 2);
  if (missed && status === "playing") table.announce(stage.view.readPosition());
  if (missed && table.config.dealt) return;
  // At cards the turn can come straight back, as after taking a trick.
  const again = snapshot.ply !== previous.ply && !table.config.calls.includes(last?.action);
  if (isMyTurn(snapshot) && (again || !isMyTurn(previous))) callToPlay();
}

table.subscribe(narrate);
stage.onDraw(tick);
stage.onDraw(() => setNote(noteWords()));
setInterval(() => table.snapshot.status === "playing" && tick(), TICK_MS);
