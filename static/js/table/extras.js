// The parts that only some tables need, each loaded when its moment comes.
import { byId, setText } from "../lib/dom.js";
import { table } from "./page.js";
import { recall } from "../lib/storage.js";

/** The server words the title and the terms and links the profiles, and a start or a change of seats outdates them. */
async function refreshHeadings() {
  const response = await fetch(location.pathname).catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = fresh.title;
  setText(byId("table-title"), fresh.getElementById("table-title").textContent);
  for (const id of ["people", "room-terms", "table-terms"]) byId(id).replaceChildren(...fresh.getElementById(id).childNodes);
}

table.subscribe(({ pace, status, you, players, seats }, previous) => {
  if (status !== "open" && players.length === 2 && players.every(({ username }) => username)) import("./versus.js");
  if (previous?.status === "open" && (status !== "open" || seats !== previous.seats)) refreshHeadings();
  if (status !== "playing" || you === null || (previous?.status === "playing" && previous.you === you)) return;
  if (pace === "live") import("./live.js");
  if (byId("onward")) import("./onward.js");
  if (byId("planner")) import("./plan/plan.js");
});

const notes = byId("panel-notes");
notes?.addEventListener("panelshown", () => import("./notes.js"));
// What was written offline is sent without waiting to be looked at.
if (notes && recall(notes.dataset.draft)) import("./notes.js");
