// The import page: from the form, to the file's games, to the board. Each step is an entry of the browser's
// history that holds what it shows, so Back and Reload lose nothing.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { AnalysisBoard } from "../study/board.js";
import { dateOf, GameList, resultOf, titleOf } from "./list.js";

const page = document.getElementById("import");
const form = document.getElementById("import-form");
const text = document.getElementById("import-text");
const chooser = document.getElementById("import-file");
const error = document.getElementById("import-error");
const kinds = JSON.parse(document.getElementById("import-games").textContent);
const list = new GameList(document.getElementById("import-list"), kinds, (game) => attempt(() => open(game)));
const review = new AnalysisBoard(document.getElementById("review"));
const steps = { form, list: list.root, review: review.section };

/** @param {keyof steps} name */
function show(name) {
  for (const step of Object.values(steps)) step.hidden = step !== steps[name];
  error.hidden = true;
  steps[name].querySelector("h1").focus({ preventScroll: true });
}

/** @param {{step: keyof steps, games?: object[], listed?: object}} state */
function advance(state) {
  if (!("match" in page.dataset)) history.pushState(state, "");
  show(state.step);
  scrollTo(0, 0);
}

let keeping;

/** Safari allows only a few changes to the history each second. */
function keepSoon() {
  clearTimeout(keeping);
  keeping = setTimeout(keep, 400);
}

function keep() {
  clearTimeout(keeping);
  if (!form.hidden) history.replaceState({ step: "form", text: text.value }, "");
}

/** Shows what an entry of the history holds. */
async function restore(state) {
  clearTimeout(keeping);
  if (state?.text) text.value = state.text;
  if (state?.games && !list.games.length) list.fill(state.games);
  if (state?.listed) await putOnBoard(state.listed);
  show(state?.step ?? "form");
}

/** The mark says that it is UTF-8, which a few words are too short to show. @param {string} words */
const asFile = (words) => new Blob(["\ufeff", words]);

/** @param {() => Promise<void>} work */
async function attempt(work) {
  if (page.getAttribute("aria-busy") === "true") return;
  const busy = form.querySelector(".import-busy");
  page.setAttribute("aria-busy", "true");
  busy.textContent = gettext("Reading the games…");
  try {
    await work();
  } catch (refusal) {
    error.textContent = refusal.message;
    error.hidden = false;
    error.focus();
  } finally {
    page.removeAttribute("aria-busy");
    busy.textContent = "";
  }
}

/** @param {Blob} file */
async function read(file) {
  if (file.size > Number(page.dataset.maxBytes)) {
    const limit = Number(page.dataset.maxBytes) / 2 ** 20;
    throw new Error(gettext("The file is larger than %(limit)s MB. Split it into smaller ones.", { limit }));
  }
  const { games } = await api(page.dataset.listUrl, { body: file });
  list.fill(games);
  if (games.length === 1) await open(games[0]);
  else advance({ step: "list", games });
}

/** @param {import("./list.js").Listed} listed */
async function open(listed) {
  await putOnBoard(listed);
  advance({ step: "review", listed });
}

/** @param {import("./list.js").Listed} listed */
async function putOnBoard(listed) {
  if (listed.error) throw new Error(listed.error);
  const url = `${page.dataset.reviewUrl}?number=${listed.number}`;
  const [game, script] = await Promise.all([api(url, { body: asFile(listed.text) }), import(kinds[listed.game].script)]);
  const event = "match" in page.dataset ? "" : listed.event;
  const about = [resultOf(listed), kinds[game.game].name, event, dateOf(listed)].filter(Boolean).join(" · ");
  await review.open(game, script, { title: titleOf(listed), about, seat: Number(page.dataset.seat) });
}

const readPasted = () => attempt(() => read(asFile(text.value)));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  keep();
  readPasted();
});
async function readChosen() {
  if (chooser.files.length) await attempt(() => read(chooser.files[0]));
  // Or choosing the same file again, once it has been corrected, would be no change.
  chooser.value = "";
}

chooser.addEventListener("change", readChosen);
for (const button of page.querySelectorAll("[data-back]")) button.addEventListener("click", () => history.back());
if ("match" in page.dataset) {
  readPasted();
} else {
  for (const type of ["input", "click", "keyup"]) addEventListener(type, keepSoon);
  addEventListener("popstate", ({ state }) => attempt(() => restore(state)));
  // On a slow link a file can be chosen before this script has come.
  if (chooser.files.length) readChosen();
  else if (history.state) attempt(() => restore(history.state));
}
