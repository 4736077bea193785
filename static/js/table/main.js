// The table page: the game first, and then the parts around it.
import { gameLoaded } from "./stage.js";

gameLoaded.then(() => import("./parts.js"));
