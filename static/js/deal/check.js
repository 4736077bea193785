// "Check this deal": runs the verification after a match, and says what it found in plain words.

import { gettext, ngettext } from "../i18n.js";
import { api } from "../lib/api.js";
import { element } from "../lib/dom.js";
import { keptFor } from "./keep.js";
import { verifyDeal } from "./verify.js";

/**
 * @param {HTMLElement} root
 * @param {import("../table/contract.js").Snapshot} snapshot Of a match that has ended.
 */
export function mountDealCheck(root, snapshot) {
  if (!snapshot.shuffle?.seed || root.dataset.match === snapshot.id) return;
  root.dataset.match = snapshot.id;
  const button = element("button", { type: "button", class: "button" }, gettext("Check this deal"));
  const report = element("div", { class: "deal-report", role: "status" });
  root.replaceChildren(button, report);
  button.addEventListener("click", async () => {
    report.replaceChildren(element("p", {}, gettext("Shuffling again in your browser…")));
    const frames = await fetchReplay(snapshot.id);
    if (frames)
      report.replaceChildren(...describe(verifyDeal(snapshot, frames, keptFor(snapshot.id)), snapshot.shuffle));
    else
      report.replaceChildren(element("p", {}, gettext("The replay did not load, so nothing was checked. Try again.")));
    report.firstChild.scrollIntoView({ block: "nearest" });
  });
}

function fetchReplay(id) {
  return api(`matches/${encodeURIComponent(id)}/replay/`).then(({ frames }) => frames, () => null);
}

/** @param {import("./verify.js").Findings} found */
function describe(found, shuffle) {
  const steps = checks(found).filter(([passed]) => passed !== null);
  const failed = steps.some(([passed]) => !passed);
  const [verdict, title, meaning] = conclusion(found, failed);
  const step = ([passed, yes, no]) => element("li", { "data-passed": String(passed) }, passed ? yes : no);
  const fact = (name, value) => [element("dt", {}, name), element("dd", {}, element("code", {}, value))];
  const facts = [
    ...fact(gettext("Seed"), shuffle.seed),
    ...fact(gettext("Its hash, published first"), shuffle.commitment),
    ...fact(gettext("Cuts"), shuffle.cuts.map((cut) => cut || "–").join(", ")),
  ];
  return [
    element("p", { class: "deal-verdict", "data-verdict": verdict }, element("b", {}, title), " ", meaning),
    element("ul", {}, ...steps.map(step)),
    element("details", {}, element("summary", {}, gettext("The numbers")), element("dl", {}, ...facts)),
  ];
}

function conclusion(found, failed) {
  if (failed) {
    return [
      "failed",
      gettext("This deal fails the check."),
      gettext("It is not what was promised. Tell whoever runs this site."),
    ];
  }
  if (found.cards === null)
    return ["partial", gettext("No cards were dealt."), gettext("The match ended before the shuffle.")];
  if (found.cut) {
    const proof = found.cutLast
      ? gettext("Nobody chose the cards, not even the server.")
      : gettext("Nobody chose the cards, unless the server was in league with a player who joined after you.");
    return ["fair", gettext("The deal was fair."), proof];
  }
  const gap = found.promiseKept
    ? gettext("This browser made no cut, so the proof rests on the cuts of those who did.")
    : gettext(
        "This browser kept nothing from before the deal, so it can only show that the server’s story holds together. For proof, check in the browser that joined the match.",
      );
  return ["partial", gettext("The cards match the seed."), gap];
}

/** @returns {[boolean | null, string, string][]} Each result, with its words for passing and for failing. */
function checks({ seed, promiseKept, cut, botsClean, lot, cards, hands, shuffles: n }) {
  const seedWords = promiseKept
    ? gettext("The seed matches the hash that this browser kept.")
    : gettext("The seed matches the hash that the server shows.");
  return [
    [seed, seedWords, gettext("The seed is not the one that was promised.")],
    [cut, gettext("Your cut went into the shuffle."), gettext("Your cut was left out of the shuffle.")],
    [botsClean ? null : false, "", gettext("The server added a cut of its own, in a bot’s name.")],
    [lot, gettext("The seats follow the lot."), gettext("The seats do not follow the lot.")],
    [
      cards,
      ngettext(
        "%(n)s shuffle, made again here, gives every card of the replay.",
        "%(n)s shuffles, made again here, give every card of the replay.",
        n,
        { n },
      ),
      gettext("The replay has cards that the shuffles do not give."),
    ],
    [
      hands,
      gettext("Those are the cards that you were shown in play."),
      gettext("The replay differs from the cards that you were shown in play."),
    ],
  ];
}
