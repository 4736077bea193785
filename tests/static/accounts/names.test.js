import assert from "node:assert/strict";
import { test } from "node:test";
import { meant } from "../../../static/js/accounts/names.js";

const players = (...names) => names.map((username) => ({ username, program: false }));

test("a whole name means its player, whatever its case, accents and signs", () => {
  assert.equal(meant("joao", players("João", "joao_silva")), "João");
  assert.equal(meant(" @JOÃO Silva", players("João", "joao_silva")), "joao_silva");
  assert.equal(meant("maria jose", [{ username: "jo77", real_name: "Maria José", program: false }]), "jo77");
});

test("part of a name, or a name that fits two, means nobody", () => {
  assert.equal(meant("jo", players("João")), undefined);
  assert.equal(meant("joao", players("João", "Joao")), undefined);
});
