// The move list, and stepping through it.
import { gettext } from "../i18n.js";
import { byId, element, enable, onPress, show } from "../lib/dom.js";
import { table } from "./page.js";
import { hasEnded, record } from "./record.js";
import { script, stage } from "./stage.js";

const AUTOPLAY_MS = 1300;
const list = byId("moves");
/** The moves that the list shows, each with its element. @type {{move: import("./record.js").Move, item: HTMLElement}[]} */
const listed = [];
let autoplay = 0;

const shownPly = () => stage.ply ?? record.moves.length;

/** @param {number} index */
function itemFor(index) {
  const move = record.moves[index];
  const words = stage.view.describe(move, stage.moment(record.start ? index + 1 : null));
  if (!script.notation) return element("li", { hidden: !words }, element(record.start ? "button" : "span", { tabindex: record.start && -1 }, words));
  const label = script.notation(move.label || move.action);
  const opensRow = move.seat === 0 || index === 0;
  const firstNumber = script.moveNumber?.(record.start.view) ?? 1;
  const number = opensRow && Math.floor((index + record.moves[0].seat) / 2) + firstNumber;
  const button = element("button", { tabindex: -1, "aria-label": `${label}. ${words}` }, label);
  return element("li", { "data-seat": move.seat, "data-number": number }, button);
}

function drawList() {
  if (!stage.view) return;
  const hadFocus = list.contains(document.activeElement);
  const differs = listed.findIndex(({ move }, index) => move !== record.moves[index]);
  for (const { item } of listed.splice(differs < 0 ? listed.length : differs)) item.remove();
  for (let index = listed.length; index < record.moves.length; index++) {
    listed.push({ move: record.moves[index], item: list.appendChild(itemFor(index)) });
  }
  list.classList.toggle("notation", Boolean(script.notation));
  show(byId("no-moves"), !listed.length);

  const [was, now] = [list.querySelector("[aria-current]"), listed[shownPly() - 1]?.item.firstElementChild];
  if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
  if (was === now) return;
  was?.removeAttribute("aria-current");
  now?.setAttribute("aria-current", "step");
  scrollToCurrent();
}

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
function scrollToCurrent() {
  const current = /** @type {HTMLElement} */ (list.querySelector("[aria-current]"));
  const left = current ? current.offsetLeft + (current.offsetWidth - list.clientWidth) / 2 : 0;
  list.scrollTo(left, current ? current.offsetTop + (current.offsetHeight - list.clientHeight) / 2 : 0);
}

function drawButtons() {
  const replayable = !table.config.dealt || hasEnded(table.snapshot);
  for (const id of ["step-back", "step-on"]) show(byId(id), replayable);
  for (const id of ["step-first", "step-last", "autoplay"]) show(byId(id), hasEnded(table.snapshot));
  for (const id of ["step-first", "step-back"]) enable(byId(id), record.start && shownPly() > 0);
  for (const id of ["step-on", "step-last"]) enable(byId(id), stage.ply !== null);
  enable(byId("autoplay"), record.start && record.moves.length);
}

/** @param {number} ply */
async function step(ply) {
  await stage.goTo(ply);
  if (!record.start) return;
  const shown = stage.moment(shownPly());
  table.announce(shown.last ? stage.view.describe(shown.last, shown) : gettext("Starting position"));
}

/** @param {boolean} playing */
function setAutoplay(playing) {
  clearInterval(autoplay);
  byId("autoplay").setAttribute("aria-pressed", String(playing));
  autoplay = playing ? setInterval(() => (stage.ply === null ? setAutoplay(false) : step(stage.ply + 1)), AUTOPLAY_MS) : 0;
  if (playing && stage.ply === null) step(0);
}

/** @param {number} ply */
function stepByHand(ply) {
  setAutoplay(false);
  step(ply);
}

const STEPS = [
  { id: "step-first", key: "Home", to: () => 0 },
  { id: "step-back", key: "ArrowLeft", to: () => shownPly() - 1 },
  { id: "step-on", key: "ArrowRight", to: () => shownPly() + 1 },
  { id: "step-last", key: "End", to: () => Infinity },
];

for (const { id, to } of STEPS) onPress(byId(id), () => stepByHand(to()));
onPress(byId("autoplay"), () => setAutoplay(!autoplay));

list.addEventListener("click", (event) => {
  const index = listed.findIndex(({ item }) => item.contains(event.target));
  if (index >= 0) stepByHand(index + 1);
});

document.addEventListener("keydown", (event) => {
  const found = STEPS.find(({ key }) => key === event.key);
  const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
  if (!found || taken || !record.start || event.target.closest("input, textarea, select")) return;
  event.preventDefault();
  stepByHand(found.to());
});

new ResizeObserver(scrollToCurrent).observe(list);
stage.onDraw(drawList);
stage.onDraw(drawButtons);
