// Shows only the fields that matter: data-when="pace=live" needs that answer, or one of several.
// Conditions joined by & must all hold.

const form = /** @type {HTMLFormElement} */ (document.querySelector(".new-table"));
const CARRIED = ["who", "opponent", "level", "pace", "slow"];

function update() {
  const answers = new FormData(form);
  const holds = (condition) => {
    const [name, values] = condition.split("=");
    return values.split(" ").includes(answers.get(name));
  };
  for (const part of form.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split("&").every(holds);
  }
}

// Another game is another form. The answers that every game shares go along to it.
function carryAnswers() {
  const answers = new FormData(form);
  for (const link of form.querySelectorAll(".game-choice a")) {
    const url = new URL(link.href);
    for (const name of CARRIED) url.searchParams.set(name, answers.get(name) ?? "");
    link.href = url.href;
  }
}

form.addEventListener("change", update);
form.addEventListener("input", carryAnswers);
addEventListener("pageshow", update);
update();
