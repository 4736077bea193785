// @ts-check
// What container queries would tell a stylesheet, which Safari 15 and Chrome 90 do not have.

/**
 * Keeps an element's size in --box-width and --box-height, for what is inside it. That must not change its size.
 * @param {HTMLElement} box
 * @param {(width: number, height: number) => void} [resized]
 */
export function measure(box, resized) {
  const take = () => {
    const { clientWidth, clientHeight } = box;
    if (!clientWidth) return;
    box.style.setProperty("--box-width", `${clientWidth}px`);
    box.style.setProperty("--box-height", `${clientHeight}px`);
    resized?.(clientWidth, clientHeight);
  };
  new ResizeObserver(take).observe(box);
  take();
}
