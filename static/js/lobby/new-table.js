// Shows only the fields that matter: data-when="pace=live" needs that answer, or one of several.
// Conditions joined by & must all hold.

const form = /** @type {HTMLFormElement} */ (document.querySelector(".new-table"));
const CARRIED = ["opponent", "seat", ...form.dataset.shared.split(" ")];

function update() {
  const answers = new FormData(form);
  const holds = (condition) => {
    const [name, values] = condition.split("=");
    return values.split(" ").includes(answers.get(name) ?? "");
  };
  for (const part of form.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split("&").every(holds);
  }
}

/**
 * An address with these answers in it.
 * @param {string} address
 * @param {string[]} names
 */
function withAnswers(address, names) {
  const url = new URL(address);
  const answers = new FormData(form);
  for (const name of names.filter((each) => form.elements[each])) {
    const answer = answers.get(name) ?? "";
    // Boards and cards have different live clocks, so the other kind's choice stays, ahead of this one.
    const offered = name === "live" ? [...form.elements.live].map(({ value }) => value) : null;
    const kept = offered ? url.searchParams.getAll(name).filter((value) => !offered.includes(value)) : [];
    url.searchParams.delete(name);
    for (const value of [...kept, answer]) url.searchParams.append(name, value);
  }
  return url.href;
}

// Another game is another form. The answers that every game shares go along to it.
function carryAnswers() {
  for (const link of form.querySelectorAll(".game-choice a")) link.href = withAnswers(link.href, CARRIED);
}

// Reload and Back read the answers from the address.
function keepInAddress({ target }) {
  history.replaceState(null, "", withAnswers(location.href, ["game", target.name]));
}

form.addEventListener("change", update);
form.addEventListener("change", keepInAddress);
form.addEventListener("input", carryAnswers);
addEventListener("pageshow", update);
addEventListener("pageshow", carryAnswers);
update();
carryAnswers();
