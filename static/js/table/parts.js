// @ts-check
// The page around the game. Each part wires itself to `table` as it loads, and may use the game's script at once.
import "./controls.js";
import "./extras.js";
import "./moves.js";
import "./narrator.js";
import "./typing.js";
import "./waiting.js";
import { table } from "./page.js";
import { showLink } from "./status.js";

table.on("link", showLink);
table.connect();
