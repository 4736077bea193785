import { gettext } from "../i18n.js";
import { element } from "../lib/dom.js";
import { shield } from "../lib/shield.js";
import { artOf } from "./squares.js";

/**
 * Asks which piece a pawn becomes.
 * @param {HTMLElement} board
 * @param {{action: string, piece: import("./contract.js").Piece, name: string}[]} choices
 * @param {(action: string | null) => void} answer Given null when the player backs out.
 * @returns {() => void} Closes the picker with no answer.
 */
export function askPromotion(board, choices, answer) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const buttons = choices.map(({ action, piece, name }) => {
    const art = element("span", { class: "piece", "data-piece": artOf(piece) });
    return element("button", { type: "button", value: action, "aria-label": name, title: name }, art);
  });
  const picker = element("div", { class: "promotion", role: "dialog", "aria-label": gettext("Promote to") }, ...buttons);
  const close = () => {
    const hadFocus = picker.contains(document.activeElement);
    picker.remove();
    if (hadFocus) focused.focus();
  };
  /** @param {string | null} action */
  const finish = (action) => {
    close();
    answer(action);
  };
  picker.addEventListener("click", (event) => finish(event.target.closest("button")?.value ?? null));
  picker.addEventListener("keydown", (event) => {
    if (event.key === "Escape") finish(null);
    const step = { ArrowLeft: -1, ArrowRight: 1, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  });
  board.append(picker);
  shield(picker); // It opens under the finger that moved the pawn.
  buttons[0].focus();
  return close;
}
