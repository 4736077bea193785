import assert from "node:assert/strict";
import { test } from "node:test";
import { KITS } from "../../../static/js/study/fens.js";
import { graft, stored, treeOf } from "../../../static/js/study/tree.js";

const frame = (action) => ({ last: action ? { action } : null });
const actions = (nodes) => nodes.slice(1).map((node) => node.action);

test("a game's moves stay its main line, and a variation of a variation can be promoted", () => {
  const root = treeOf([null, "a", "b"].map(frame));
  const side = root.add(frame("x"));
  const [, second] = [side.add(frame("y")), side.add(frame("z"))];
  second.promote();
  second.promote();
  root.line[1].remove();
  assert.deepEqual([actions(root.line), actions(side.line), second.ply], [["a", "b"], ["z"], 2]);
  side.remove();
  assert.equal(root.all.length, 3);
});

test("a stored tree grafts onto the same game after it has gone on", () => {
  const before = treeOf([null, "a"].map(frame));
  before.line[1].add(frame("x")).comment = "idea";
  const after = treeOf([null, "a", "b"].map(frame));
  const made = graft(after, { nodes: stored(before), frames: before.all.map((node) => node.frame) });
  assert.deepEqual([actions(after.line), actions(made[2].path), made[2].comment], [["a", "b"], ["a", "x"], "idea"]);
});

test("the editor writes each game's FEN", () => {
  const of = (...pieces) => new Map(pieces.map(([square, seat, kind]) => [square, { seat, kind }]));
  assert.equal(KITS.chess.write(of(["e1", 0, "king"], ["h1", 0, "rook"], ["e8", 1, "king"]), 1), "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
  assert.equal(KITS.draughts.write(of(["a1", 0, "dama"], ["c1", 0, "pedra"], ["h8", 1, "pedra"]), 0), "W:WKa1,c1:Bh8");
  assert.deepEqual(["a1", "a2"].map(KITS.draughts.usable), [true, false]);
});
