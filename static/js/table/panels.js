// Makes a tab of every `.panel` section. Where there is no room beside the game, they open as a sheet.
import { byId, element, onPress, show } from "../lib/dom.js";

const sheet = byId("panels");
const opener = byId("open-panels");
const panels = /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll(".panel")]);
const tabs = panels.map((panel) => {
  const attributes = { type: "button", role: "tab", id: `${panel.id}-tab`, "aria-controls": panel.id };
  const tab = element("button", attributes, panel.dataset.title);
  panel.setAttribute("role", "tabpanel");
  panel.setAttribute("aria-labelledby", tab.id);
  onPress(tab, () => select(panel));
  return tab;
});

/** @param {HTMLElement} chosen */
function select(chosen) {
  panels.forEach((panel, index) => {
    panel.hidden = panel !== chosen;
    tabs[index].tabIndex = panel === chosen ? 0 : -1;
    tabs[index].setAttribute("aria-selected", String(panel === chosen));
  });
  chosen.dispatchEvent(new Event("panelshown"));
}

/**
 * Shows a panel, and fires "panelshown" on it.
 * @param {string} id
 */
export function openPanel(id) {
  sheet.toggleAttribute("data-open", true);
  opener.setAttribute("aria-expanded", "true");
  select(byId(id));
  byId(`${id}-tab`).focus();
}

/** On an upright phone the closed sheet is a strip that shows the first panel: the moves. */
export function closePanels() {
  if (!sheet.hasAttribute("data-open") || !opener.offsetParent) return;
  sheet.removeAttribute("data-open");
  opener.setAttribute("aria-expanded", "false");
  select(panels[0]);
  opener.focus();
}

byId("tabs").append(...tabs);
byId("tabs").addEventListener("keydown", (event) => {
  const at = tabs.indexOf(event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  select(panels.at(to));
  tabs.at(to).focus();
});
sheet.addEventListener("keydown", (event) => event.key === "Escape" && closePanels());
onPress(opener, () => (sheet.hasAttribute("data-open") ? closePanels() : openPanel(panels[0].id)));
for (const tool of document.querySelectorAll(".tool[data-panel]")) {
  const panel = byId(tool.dataset.panel);
  show(tool, panel);
  onPress(tool, () => (panel.hidden ? openPanel(panel.id) : closePanels()));
}
onPress(byId("close-panels"), closePanels);
select(panels[0]);
