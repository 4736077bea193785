// @ts-check
import assert from "node:assert/strict";
import { test } from "node:test";

import { fanOut } from "../../../static/js/cards/fan.js";

const PHONE = /** @type {const} */ ([344, 180]);

for (const playable of [1, 5, 8, 11]) {
  test(`each of ${playable} playable cards among 30 gets a whole finger on a phone`, () => {
    const wanted = Array.from({ length: 30 }, (_, index) => index % 2 === 0 && index < 2 * playable);
    const places = fanOut(wanted, ...PHONE);
    for (const [index, { left, top, width, row }] of places.entries()) {
      assert.ok(left >= -0.01 && top >= 0 && left + width <= PHONE[0] + 0.01);
      const covering = places.filter((other) => other.row === row && other.left > left).map((other) => other.left - left);
      const below = places.filter((other) => other.row > row).map((other) => other.top - top);
      assert.ok(Math.min(width, ...covering) >= (wanted[index] ? 43 : 20.9) && Math.min(width * 1.4, ...below) >= 43);
    }
  });
}

test("a hand that has room keeps its order whatever is playable", () => {
  assert.deepEqual(fanOut([true, false, true, false], ...PHONE), fanOut([false, false, false, false], ...PHONE));
});
