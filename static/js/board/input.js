// Turns taps, drags and keys into squares. A tap is a plain click, so that every assistive device can make one.

const DRAG_AFTER_PX = 6;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Hand
 * @property {(square: string) => void} tap
 * @property {(square: string) => boolean} lift Whether the piece came up.
 * @property {(square: string | undefined) => void} drop
 * @property {() => void} cancel
 */

/** @type {(event: Event) => string | undefined} */
const squareOf = (event) => /** @type {HTMLElement} */ (event.target).closest("[data-square]")?.dataset.square;

/**
 * @param {import("./grid.js").Grid} grid
 * @param {Hand} hand
 */
export function listen(grid, hand) {
  listenToPointer(grid, hand);
  grid.element.addEventListener("focusin", (event) => grid.rest(squareOf(event)));
  grid.element.addEventListener("keydown", (event) => {
    if (event.key === "Escape") hand.cancel();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [column, row] = grid.place(squareOf(event));
    const step = ARROWS[event.key] ?? { Home: [-column, 0], End: [7 - column, 0] }[event.key];
    if (!step) return;
    event.preventDefault();
    grid.cell(grid.squareIn(column + step[0], row + step[1]))?.focus();
  });
}

/**
 * @param {import("./grid.js").Grid} grid
 * @param {Hand} hand
 */
function listenToPointer(grid, hand) {
  const board = grid.element;
  /** @type {{square: string, x: number, y: number, lifted: boolean} | null} */
  let press = null;
  let dragged = false;

  /** @param {PointerEvent} event */
  const pointedAt = (event) => {
    const box = board.getBoundingClientRect();
    return [((event.clientX - box.left) / box.width) * 8, ((event.clientY - box.top) / box.height) * 8];
  };

  board.addEventListener("pointerdown", (event) => {
    const square = squareOf(event);
    if (!event.isPrimary || event.button !== 0 || !square) return;
    press = { square, x: event.clientX, y: event.clientY, lifted: false };
    dragged = false;
  });

  board.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    if (!press.lifted) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_AFTER_PX) return;
      if (!event.buttons || !hand.lift(press.square)) return void (press = null);
      press.lifted = dragged = true;
      board.setPointerCapture(event.pointerId);
      grid.piece(press.square).classList.add("dragged");
    }
    const [column, row] = grid.place(press.square);
    const [x, y] = pointedAt(event).map((along) => Math.min(7.7, Math.max(0.3, along)));
    grid.piece(press.square).style.transform = `translate(${(x - column - 0.5) * 100}%, ${(y - row - 0.5) * 100}%) scale(1.2)`;
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!event.isPrimary) return;
    const ended = press;
    press = null;
    if (!ended?.lifted) return;
    grid.piece(ended.square).classList.remove("dragged");
    grid.piece(ended.square).style.transform = "";
    const [column, row] = pointedAt(event).map(Math.floor);
    hand.drop(event.type === "pointerup" ? grid.squareIn(column, row) : undefined);
  };
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);

  board.addEventListener("click", (event) => {
    const endOfDrag = dragged && event.detail > 0;
    dragged = false;
    if (!endOfDrag && squareOf(event)) hand.tap(squareOf(event));
  });
}
