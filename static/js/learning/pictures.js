// The pictures of a rules page, drawn by the game's own table and cards.
import { gettext } from "../i18n.js";
import { byId, element } from "../lib/dom.js";
import { localTable } from "../table/local.js";
import { playersOf } from "./players.js";

const page = byId("rules");
const frames = /** @type {HTMLElement[]} */ ([...page.querySelectorAll("[data-picture]")]);
/** @type {import("../table/contract.js").GameScript} */
let script;

/**
 * @param {HTMLElement} frame
 * @returns {string} The picture in words.
 */
function drawTable(frame, { snapshot, selected, targets = [] }) {
  const root = element("div", { class: "game-root", inert: true });
  frame.append(root);
  const view = localTable(script, root, { sound: () => {}, announce: () => {} });
  view.render({ ...snapshot, players: snapshot.seats ? playersOf(snapshot) : [] });
  if (!selected) return view.readPosition();
  const mark = (square, name) => root.querySelector(`[data-square="${square}"]`).toggleAttribute(name, true);
  mark(selected, "data-selected");
  for (const square of targets) mark(square, "data-target");
  return `${view.readPosition()} ${gettext("%(square)s can go to %(squares)s.", { square: selected, squares: targets.join(", ") })}`;
}

/**
 * A row of cards, after the one that they are measured against. Those that fit on it get a tick.
 * @param {HTMLElement} frame
 * @returns {string} The picture in words.
 */
function drawCards(frame, { lead, cards, fits }) {
  const draw = (card, fit) => element("span", { "data-fits": fit }, script.cardArt(card));
  if (lead) frame.append(element("span", { class: "picture-lead" }, script.cardArt(lead)));
  frame.append(...cards.map((card) => draw(card, fits && String(fits.includes(card)))));
  const name = (card) => (fits?.includes(card) ? gettext("%(card)s, playable", { card: script.cardName(card) }) : script.cardName(card));
  return `${lead ? `${script.cardName(lead)}: ` : ""}${cards.map(name).join("; ")}.`;
}

async function drawAll() {
  script = await import(page.dataset.script);
  for (const frame of frames) {
    const draw = frame.dataset.kind === "cards" ? drawCards : drawTable;
    frame.setAttribute("aria-label", draw(frame, JSON.parse(frame.dataset.picture)));
  }
}

if (frames.length) drawAll();
