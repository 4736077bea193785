import assert from "node:assert/strict";
import { test } from "node:test";
import { dateOf } from "../../../static/js/files/list.js";

test("a file's date is shown as people write it, without its unknown parts", () => {
  const shown = ["2026.12.25", "2026.12.??", "1851.??.??", "????.??.??", "", "Easter"].map((date) => dateOf({ date }));
  assert.deepEqual(shown, ["Dec 25, 2026", "Dec 2026", "1851", "", "", "Easter"]);
});
