import assert from "node:assert/strict";
import { test } from "node:test";
import { shortened, toldApart } from "../../../static/js/lib/text.js";

test("a name that fits is whole, and a longer one keeps both ends", () => {
  assert.equal(shortened("Conceição", 9), "Conceição");
  assert.equal(shortened("Maria_Eduarda_2014", 12), "Maria_Ed…014");
  assert.equal(shortened("𝒜".repeat(9), 6), "𝒜𝒜…𝒜𝒜𝒜");
});

test("names that begin alike are split where they differ, at a word if one is near", () => {
  const parts = (...names) => names.map((name) => toldApart(name, names).join("|"));
  assert.deepEqual(parts("Maria_Aparecida_Silva", "Maria_Aparecida_Souza"), ["Maria_Aparecida_|Silva", "Maria_Aparecida_|Souza"]);
  assert.deepEqual(parts("~Maria Clara", "~Maria Luiza", "~Mateus"), ["~Maria |Clara", "~Maria |Luiza", "|~Mateus"]);
  assert.deepEqual(parts("Visitante-4471", "Visitante-4478", "Visitante"), ["Visitante-4|471", "Visitante-4|478", "Visita|nte"]);
  assert.deepEqual(parts("Joaquim_da_Silva_Xavier", "Jo"), ["|Joaquim_da_Silva_Xavier", "|Jo"]);
});
