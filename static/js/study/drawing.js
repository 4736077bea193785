// @ts-check
// Drawing arrows: a drag with the right button, or two taps while the arrow tool is on.

/** @type {(target: EventTarget | null) => string | undefined} */
const squareOf = (target) =>
  target instanceof Element ? (target.closest("[data-square]")?.getAttribute("data-square") ?? undefined) : undefined;

/**
 * @param {HTMLElement} board
 * @param {HTMLElement} tool A toggle button.
 * @param {{drawn: (arrow: string) => void, begun: (square: string) => void}} page
 */
export function listenForArrows(board, tool, { drawn, begun }) {
  /** @type {string | undefined} */
  let from;
  const isOn = () => tool.getAttribute("aria-pressed") === "true";
  const finish = (/** @type {string | undefined} */ to) => {
    if (from && to) drawn(from + to);
    from = undefined;
  };

  tool.addEventListener("click", () => {
    tool.setAttribute("aria-pressed", String(!isOn()));
    from = undefined;
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("pointerup", (event) => event.button === 2 && finish(squareOf(event.target)));

  // These two come before the board's own listeners, which would move a piece.
  const press = (/** @type {PointerEvent} */ event) => {
    if (event.button === 2) from = squareOf(event.target);
    if (isOn()) event.stopPropagation();
  };
  const tap = (/** @type {MouseEvent} */ event) => {
    const square = squareOf(event.target);
    if (!isOn() || !square) return;
    event.stopPropagation();
    if (from) finish(square);
    else begun((from = square));
  };
  board.addEventListener("pointerdown", press, true);
  board.addEventListener("click", tap, true);
}
