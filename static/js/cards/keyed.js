// Updating a table in place: elements stay themselves, so focus and a finger on its way down keep their target.

const STEADY_MS = 300;
const steadying = new WeakMap();

/**
 * Makes a parent's children match `keys`, creating only the new ones and moving none that is already in order.
 * @param {Element} parent
 * @param {string[]} keys
 * @param {(key: string, index: number) => HTMLElement} create
 * @returns {HTMLElement[]} The children that are new.
 */
export function syncChildren(parent, keys, create) {
  for (const child of [...parent.children]) if (!keys.includes(child.dataset.key)) child.remove();
  const added = [];
  keys.forEach((key, index) => {
    let child = [...parent.children].find((other) => other.dataset.key === key);
    if (!child) {
      child = create(key, index);
      child.dataset.key = key;
      added.push(child);
    }
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  return added;
}

/**
 * Draws an element's content again only when what it shows has changed.
 * @param {HTMLElement} target
 * @param {unknown} shown
 * @param {() => (Node | string)[]} draw
 * @returns {boolean} Whether it did.
 */
export function redraw(target, shown, draw) {
  const key = JSON.stringify(shown ?? null);
  if (target.dataset.shown === key) return false;
  target.dataset.shown = key;
  target.replaceChildren(...draw());
  return true;
}

/**
 * Runs an update. If that takes away the focused control, the focus goes to `fallback()` and not to the page's top.
 * @param {HTMLElement} root
 * @param {() => void} update
 * @param {() => HTMLElement} fallback
 */
export function keepingFocus(root, update, fallback) {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  update();
  if (!focused) return;
  const now = document.activeElement;
  if (root.contains(now) && !now.closest("[hidden]")) return;
  const target = focused.isConnected && !focused.closest("[hidden]") ? focused : fallback();
  target.focus({ preventScroll: true });
}

/**
 * Lets taps pass by for a moment: one that is already on its way was aimed at what stood there before.
 * @param {HTMLElement} target
 */
export function steady(target) {
  clearTimeout(steadying.get(target));
  target.toggleAttribute("data-fresh", true);
  steadying.set(
    target,
    setTimeout(() => target.removeAttribute("data-fresh"), STEADY_MS),
  );
}
