// @ts-check
// The page around the game. Each part wires itself to `table` as it loads, and may use the game's script at once.
import "./controls.js";
import "./extras.js";
import "./moves.js";
import "./narrator.js";
import "./offers.js";
import "./stalls.js";
import "./typing.js";
import "./unsent.js";
import "./waiting.js";
import { keepHand } from "../deal/keep.js";
import { byId } from "../lib/dom.js";
import { ignoreSecondTaps } from "../lib/shield.js";
import { table } from "./page.js";
import { showLink } from "./status.js";

ignoreSecondTaps(byId("table"), "[data-square], #step-back, #step-on, #plan-back, #moves *");
table.subscribe(keepHand);
table.on("link", showLink);
table.connect();
byId("table").toggleAttribute("data-ready", true);
