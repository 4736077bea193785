// The row of buttons under a card table.

import { element, setText } from "../lib/dom.js";
import { steady, syncChildren } from "./keyed.js";

const SLID_PX = 8;

/**
 * @typedef {object} Choice
 * @property {string} key Usually the action that it sends.
 * @property {string} text
 * @property {string} [note] A second line: what it costs or wins.
 * @property {"loud" | "yes" | "no"} [tone]
 * @property {boolean} [disabled] It keeps its place and the focus, but does nothing.
 * @property {boolean} [pressed]
 */

export class Buttons {
  element = element("div", { class: "choices" });

  /** @param {(key: string) => void} onPress */
  constructor(onPress) {
    this.element.addEventListener("click", ({ target }) => {
      const button = target.closest("[aria-disabled=false]");
      if (button) onPress(button.dataset.key);
    });
  }

  /** @param {Choice[]} choices */
  show(choices) {
    const keys = choices.map(({ key }) => key);
    const create = () => element("button", { type: "button", class: "choice" }, element("b"), " ", element("small"));
    const places = new Map([...this.element.children].map((button) => [button, button.getBoundingClientRect()]));
    const added = syncChildren(this.element, keys, create);
    choices.forEach(({ text, note = "", tone = "plain", disabled = false, pressed }, index) => {
      const button = this.element.children[index];
      const changesMeaning = button.firstChild.textContent !== text;
      if (added.includes(button) || changesMeaning) steady(button);
      setText(button.firstChild, text);
      setText(button.lastChild, note);
      button.dataset.tone = tone;
      button.setAttribute("aria-disabled", String(disabled));
      if (pressed !== undefined) button.setAttribute("aria-pressed", String(pressed));
    });
    // One that slides into a neighbour's place must not take the tap meant for it.
    for (const [button, was] of places) {
      const now = button.getBoundingClientRect();
      if (now.left < was.left - SLID_PX || now.right > was.right + SLID_PX) steady(button);
    }
  }

  /** @param {string} key */
  buttonFor(key) {
    return [...this.element.children].find((button) => button.dataset.key === key);
  }
}
