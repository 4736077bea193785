import assert from "node:assert/strict";
import { test } from "node:test";
import { shortened } from "../../../static/js/lib/text.js";

test("a name that fits is whole, and a longer one keeps both ends", () => {
  assert.equal(shortened("Conceição", 9), "Conceição");
  assert.equal(shortened("Maria_Eduarda_2014", 12), "Maria_Ed…014");
  assert.equal(shortened("𝒜".repeat(9), 6), "𝒜𝒜…𝒜𝒜𝒜");
});
