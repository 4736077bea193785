// @ts-check
// The organiser's page, which is drawn again after each thing that they do.
import { byId } from "../lib/dom.js";
import { fetchHtml, wireCalls } from "./calls.js";
import { morphInto } from "./morph.js";

const root = byId("managing");

wireCalls(root.dataset.tournament ?? "", async () => {
  const page = new DOMParser().parseFromString((await fetchHtml(location.href)) ?? "", "text/html");
  const fresh = page.getElementById("managing");
  if (fresh) morphInto(root, fresh.innerHTML);
});
