import assert from "node:assert/strict";
import { test } from "node:test";
import { progress } from "../../static/js/games/chess.js";
import { signed } from "../../static/js/table/plates.js";

test("a rating change that rounds to nothing is neither a gain nor a loss", () => {
  assert.deepEqual([0, 0.4, -0.4, 0.5, -0.5, 12, -7].map(signed), ["±0", "±0", "±0", "+1", "−1", "+12", "−7"]);
});

test("the last ten of the fifty moves are counted down", () => {
  const after = (plies) => progress({ view: { fen: `8/8/8/4k3/8/8/8/R3K3 w - - ${plies} 90` } });
  assert.deepEqual([0, 79].map(after), ["", ""]);
  assert.deepEqual([80, 81, 97].map(after), [10, 10, 2].map((n) => `Fifty-move rule: a draw in ${n} moves`));
  assert.equal(after(99), "Fifty-move rule: a draw in 1 move");
});
