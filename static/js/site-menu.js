// The account menu is a <details>, and works without this; here it learns to close as menus do.

const menu = /** @type {HTMLDetailsElement} */ (document.querySelector(".site-menu"));

for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, (event) => {
    if (!event.composedPath().includes(menu)) menu.open = false;
  });
}

menu.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});
