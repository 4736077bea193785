// The table page. Each part wires itself to `table` as it loads.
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
