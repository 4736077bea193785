// There is nothing to load until a match that was played is over.
import { table } from "../table/page.js";

table.subscribe(({ outcome, players, seats }) => {
  if (outcome && players.filter(({ presence }) => presence === "joined").length === seats) import("./offer.js");
});
