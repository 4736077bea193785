// @ts-check
// Making, showing and wiring elements.

/**
 * Makes an element. Children given as strings stay text; null and false attributes are left out.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children);
  return made;
}

/**
 * Writes only a change, so that screen readers and selections are left alone.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @returns {boolean} */
export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Typed as found: a template's ids are fixed. It is null for one that is not there. @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Shows or hides an element. If it held the focus, that goes to the game rather than to the top of the page.
 * @param {HTMLElement} target
 * @param {unknown} shown
 */
export function show(target, shown) {
  const hadFocus = target.contains(document.activeElement);
  target.hidden = !shown;
  if (hadFocus && !shown) focusGame();
}

export function focusGame() {
  const stops = document.querySelectorAll("#game [tabindex='0'], #game button:not([tabindex='-1'], :disabled)");
  // The last is the hand. The first, at UNO, is the pile, where a stray Enter would draw.
  const stop = /** @type {HTMLElement[]} */ ([...stops]).reverse().find((candidate) => candidate.offsetParent);
  (stop ?? byId("main"))?.focus({ preventScroll: true });
}

/**
 * Unlike `disabled`, this leaves the focus where it is.
 * @param {HTMLElement} button
 * @param {unknown} enabled
 */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/**
 * Runs an action when an enabled button is pressed. While a promise that it returned is pending, presses do nothing.
 * @param {HTMLElement} button
 * @param {() => unknown} action
 */
export function onPress(button, action) {
  let busy = false;
  button.addEventListener("click", () => {
    if (busy || button.getAttribute("aria-disabled") === "true") return;
    const work = action();
    if (!(work instanceof Promise)) return;
    busy = true;
    work.finally(() => (busy = false));
  });
}
