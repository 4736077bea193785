// @ts-check
// Brings part of a page up to date in place, so that focus, scrolling, typing and a tap under way all survive.

/** What the server drew, with players' text already escaped. @param {string} html */
export const parsed = (html) => new DOMParser().parseFromString(html, "text/html").body;

/**
 * @param {Element} target
 * @param {Element} fresh It holds the new contents.
 */
export function morphInto(target, fresh) {
  const hadFocus = target.contains(document.activeElement);
  morphChildren(target, fresh);
  if (hadFocus && !target.contains(document.activeElement) && target instanceof HTMLElement) {
    target.focus({ preventScroll: true });
  }
}

/** An element with an id is matched by it, and any other node by its position. @param {Node} old @param {Node} fresh */
function morphChildren(old, fresh) {
  const wanted = new Set([...fresh.childNodes].map(idOf));
  for (const node of [...old.childNodes]) if (idOf(node) && !wanted.has(idOf(node))) node.remove();
  const byId = new Map([...old.childNodes].map((node) => [idOf(node), node]));
  let next = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    const twin = idOf(node) ? byId.get(idOf(node)) : next && !idOf(next) ? next : undefined;
    if (twin?.nodeName !== node.nodeName) {
      old.insertBefore(node, next);
      continue;
    }
    if (twin === next) next = next.nextSibling;
    else old.insertBefore(twin, next);
    morph(twin, node);
  }
  while (next) {
    const leftOver = next;
    next = next.nextSibling;
    leftOver.remove();
  }
}

/** @param {Node} old @param {Node} fresh */
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  // Another script writes what is inside these.
  if (!fresh.matches("[data-kept], [data-small-board]")) morphChildren(old, fresh);
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? (node.getAttribute("id") ?? "") : "");
