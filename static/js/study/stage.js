// @ts-check
// The board of a study page: a position that can be played on, with arrows over it.
import { pathOf } from "../board/squares.js";
import { announce } from "../table/announce.js";
import { localTable } from "../table/local.js";

const PASS = "0000";
const SVG = "http://www.w3.org/2000/svg";

/** @typedef {{action: string, kind: "own" | "best" | "engine"}} Arrow */

export class Stage {
  #layer = document.createElementNS(SVG, "svg");
  /** @type {Arrow[]} */
  #arrows = [];

  /**
   * @param {HTMLElement} root
   * @param {import("../table/contract.js").GameScript} script
   * @param {{act: (action: string) => void, say: (text: string) => void}} page
   */
  constructor(root, script, { act, say }) {
    this.script = script;
    // The board is still in the middle of sending when it calls, so the page hears a moment later.
    const later = (/** @type {string} */ action) => queueMicrotask(() => act(action));
    const view = localTable(script, root, { act: later, say, playerName: script.sideName });
    this.board = /** @type {import("../board/board.js").Board} */ (/** @type {unknown} */ (view));
    this.#layer.setAttribute("class", "arrows");
    this.#layer.setAttribute("viewBox", "0 0 8 8");
    this.#layer.setAttribute("aria-hidden", "true");
    this.board.element.append(this.#layer);
  }

  /**
   * @param {import("./tree.js").Frame} frame
   * @param {{ply: number, seat: number, still?: boolean}} how `seat` goes at the bottom. A still board takes no move.
   */
  show(frame, { ply, seat, still = false }) {
    const last = frame.last && frame.last.action !== PASS ? { ...frame.last, seq: ply - 1 } : null;
    const known = { you: seat, to_act: [frame.turn], legal: still ? [] : frame.legal, view: frame.view, last, ply };
    const isNew = this.board.snapshot?.view.fen !== frame.view.fen;
    this.board.render(/** @type {any} */ (known));
    if (last && isNew) announce(this.board.describe(last));
  }

  /** A move's label in the reader's language. @param {string} label */
  written(label) {
    return this.script.notation?.(label) ?? label;
  }

  flip() {
    this.board.flip();
    this.point(this.#arrows);
  }

  /** @param {Arrow[]} arrows */
  point(arrows) {
    this.#arrows = arrows;
    this.#layer.replaceChildren(...arrows.map((arrow) => this.#drawn(arrow)));
  }

  /** @param {Arrow} arrow */
  #drawn({ action, kind }) {
    const points = pathOf(action).map((square) => this.board.grid.place(square).map((along) => along + 0.5));
    const [[fromX, fromY], [x, y]] = points.slice(-2);
    const group = shape("g", { class: `arrow ${kind}` });
    if (points.length === 2 && fromX === x && fromY === y) {
      group.append(shape("circle", { cx: x, cy: y, r: 0.43 }));
      return group;
    }
    const angle = Math.atan2(y - fromY, x - fromX);
    const neck = [x - 0.42 * Math.cos(angle), y - 0.42 * Math.sin(angle)];
    const head = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
    group.append(
      shape("polyline", { points: [...points.slice(0, -1), neck].join(" ") }),
      shape("path", { d: "M0 0-.45.28v-.56z", transform: head }),
    );
    return group;
  }
}

/**
 * An SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
