// @ts-check
// The page of a free analysis board, or of a saved one.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";
import { AnalysisBoard } from "./board.js";

async function start() {
  const data = JSON.parse(byId("study-data").textContent ?? "");
  const query = new URLSearchParams(location.search);
  const body = { game: data.game, rules: query.get("rules"), position: query.get("position"), nodes: [{}] };
  const tree = data.board ? api(`boards/${data.board}/`) : api("analysis/tree/", { body });
  const [opened, script] = await Promise.all([tree, import(data.script)]);
  const saved = data.board && { id: opened.id, url: opened.url, title: opened.title, saved_at: opened.saved_at, yours: opened.yours };
  const heading = { title: opened.title || gettext("Analysis board"), about: data.name, seat: 0, saved };
  await new AnalysisBoard(byId("review")).open(opened, script, heading);
  byId("review").hidden = false;
}

start().catch((error) => {
  setText(byId("study-error"), error.message);
  byId("study-failed").hidden = false;
});
