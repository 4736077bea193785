// @ts-check
// A tree of variations. A node's first child is its main line.

/**
 * @typedef {object} Frame A position, as the server describes it.
 * @property {{seat: number, action: string, label: string} | null} last
 * @property {number} turn
 * @property {Record<string, any>} view
 * @property {string[]} legal
 * @property {string | null} ending
 * @property {string} [note]
 */

/** @typedef {{parent: number | null, action: string | null, comment: string, arrows: string[]}} Stored */

export const MOST_NODES = 1000;

export class Node {
  /** @type {Node[]} */
  children = [];
  /** Each is two squares, such as "e2e4". @type {string[]} */
  arrows = [];
  /** It is a move of the game itself, and so stays where it is. */
  played = false;
  ply = 0;

  /**
   * @param {Frame} frame
   * @param {Node | null} parent
   */
  constructor(frame, parent) {
    this.frame = frame;
    this.parent = parent;
    this.comment = frame.note ?? "";
    if (parent) this.ply = parent.ply + 1;
  }

  get action() {
    return this.frame.last?.action ?? null;
  }

  /** @param {string | null} action */
  child(action) {
    return this.children.find((child) => child.action === action);
  }

  /** The child with this frame's move, made if there is none. @param {Frame} frame */
  add(frame) {
    const known = this.child(frame.last?.action ?? null);
    if (known) return known;
    const made = new Node(frame, this);
    this.children.push(made);
    return made;
  }

  /** From the start to here. @returns {Node[]} */
  get path() {
    return [...(this.parent?.path ?? []), this];
  }

  /** From here to the end of its main line. @returns {Node[]} */
  get line() {
    const line = [/** @type {Node} */ (this)];
    for (let next = this.children[0]; next; next = next.children[0]) line.push(next);
    return line;
  }

  /** This and all below it, each parent before its children. @returns {Node[]} */
  get all() {
    const all = [/** @type {Node} */ (this)];
    for (const node of all) all.push(...node.children);
    return all;
  }

  remove() {
    if (this.parent && !this.played) this.parent.children = this.parent.children.filter((child) => child !== this);
  }

  /** The last move on the way here that could take the place of its main line. */
  get promotable() {
    const beside = (/** @type {Node} */ node) => {
      const main = node.parent?.children[0];
      return main && main !== node && !main.played;
    };
    return this.path.reverse().find(beside);
  }

  promote() {
    const node = this.promotable;
    if (node?.parent) node.parent.children = [node, ...node.parent.children.filter((child) => child !== node)];
  }
}

/**
 * A tree that is one game.
 * @param {Frame[]} frames The start, then one for each move.
 */
export function treeOf([start, ...moves]) {
  const root = new Node(start, null);
  moves.reduce((node, frame) => node.add(frame), root);
  for (const node of root.line) node.played = true;
  return root;
}

/** The tree as the API takes it. @type {(root: Node) => Stored[]} */
export function stored(root) {
  const all = root.all;
  const places = new Map(all.map((node, place) => [node, place]));
  return all.map(({ parent, action, comment, arrows }) => ({
    parent: parent && (places.get(parent) ?? null),
    action,
    comment,
    arrows,
  }));
}

/**
 * Adds a stored tree to one with the same start.
 * @param {Node} root
 * @param {{nodes: Stored[], frames: Frame[]}} tree
 * @returns {Node[]} The node that each stored one became.
 */
export function graft(root, { nodes, frames }) {
  /** @type {Node[]} */
  const made = [];
  nodes.forEach(({ parent, comment, arrows }, place) => {
    const node = place ? made[parent ?? 0].add(frames[place]) : root;
    made.push(Object.assign(node, { comment, arrows }));
  });
  return made;
}
