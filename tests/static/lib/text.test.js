import assert from "node:assert/strict";
import { test } from "node:test";
import { shortened, toldApart } from "../../../static/js/lib/text.js";

test("a name that fits is whole, and a longer one keeps both ends", () => {
  assert.equal(shortened("Conceição", 9), "Conceição");
  assert.equal(shortened("Maria_Eduarda_2014", 12), "Maria_Ed…014");
  assert.equal(shortened("𝒜".repeat(9), 6), "𝒜𝒜…𝒜𝒜𝒜");
});

test("long names that begin alike keep the part where they differ", () => {
  const names = ["Maria_Aparecida_Silva", "Maria_Aparecida_Souza", "Maria_Aparecida", "Mariana", "Joaquim_da_Silva_Xavier"];
  assert.deepEqual(
    names.map((name) => toldApart(name, names)),
    ["Mar…Silva", "Mar…Souza", "Mar…ida", "Mariana", "Joaquim_da_Silva_Xavier"],
  );
});
