// @ts-check
// The organiser's page, which is drawn again after each thing that they do.
import { byId } from "../lib/dom.js";
import { fetchPart, wireCalls } from "./calls.js";
import { morphInto } from "./morph.js";

const root = byId("managing");

wireCalls(root.dataset.tournament ?? "", async () => {
  const fresh = (await fetchPart(location.href))?.querySelector("#managing");
  if (fresh) morphInto(root, fresh);
});
