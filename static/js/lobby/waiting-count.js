// The number of turns and invitations that wait for the player, in the header and the tab's title, and of unread notices.

import { api } from "../lib/api.js";
import { showCalls } from "./call.js";
import "./nudges.js";

const badge = document.getElementById("waiting-count");
const figure = badge.querySelector("b");
let latest = 0;

function showInTitle() {
  const bare = document.title.replace(/^\(\d+\) /, "");
  const wanted = badge.hidden ? bare : `(${figure.textContent}) ${bare}`;
  if (document.title !== wanted) document.title = wanted;
}

async function refresh() {
  const mine = ++latest;
  const answer = await api(badge.dataset.url).catch(() => null);
  if (!answer || mine !== latest) return;
  figure.textContent = answer.count;
  badge.hidden = !answer.count;
  for (const count of document.querySelectorAll(".unread-count")) count.textContent = answer.unread;
  for (const mark of document.querySelectorAll(".unread-mark, .unread-count")) mark.hidden = !answer.unread;
  showInTitle();
  showCalls(answer.calls ?? []);
}

for (const news of ["matches-changed", "notices-changed"]) document.body.addEventListener(news, refresh);
// A table rewrites the title as turns pass.
new MutationObserver(showInTitle).observe(document.querySelector("title"), { childList: true });
showInTitle();
