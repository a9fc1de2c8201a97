import assert from "node:assert/strict";
import { test } from "node:test";

import { addWeights, describeRules, Game, loadWeights, presets } from "checkers-core";

import { assertRefused } from "./refusals.js";

test("a game is played, taken back, stored and loaded", () => {
  const game = new Game("russian");
  game.play("c3-d4");
  game.play("f6-e5");
  assert.deepEqual(game.legalMoves(), ["d4:f6"]);
  assert.deepEqual(game.history(), ["c3-d4", "f6-e5"]);

  const loaded = Game.fromJSON(JSON.parse(JSON.stringify(game)));
  assert.deepEqual(loaded.message(), game.message());
  assert.ok(loaded.undo());
  assert.equal(loaded.message().ply, 1);
  assert.equal(game.message().ply, 2);
});

test("a refused move says why, and changes nothing", () => {
  const game = new Game("english", "B:W18:B9,14");
  const before = game.fen();
  const reason = { subject: "move", kind: "must-capture", squares: ["c5", "d4"] };
  assertRefused(() => game.play("9-13"), { ...reason, candidates: ["14x23"] });
  assert.equal(game.fen(), before);
});

test("faults in rules, FEN and stored forms are refused with their place", () => {
  assertRefused(() => new Game("chess"), { subject: "rules", kind: "unknown-name" });
  assertRefused(() => new Game("english", "B:W99"), {
    subject: "fen",
    kind: "off-board",
    column: 4,
  });
  assertRefused(() => Game.fromJSON({ version: 9 }), { subject: "stored", kind: "damaged" });
});

test("an argument of the wrong type is refused, and the game can still be used", () => {
  const game = new Game();
  const circle = {};
  circle.self = circle;
  for (const wrong of [-1, 1.5, NaN, null, undefined, [], circle, 1n, Symbol(), () => 1]) {
    const calls = [
      () => game.play(wrong),
      () => game.perft(wrong),
      () => game.resign(wrong),
      () => game.choose("easy", wrong),
      () => game.choose(wrong, 1),
      () => game.search(wrong),
      () => game.follow([wrong]),
      () => describeRules(wrong),
      () => addWeights(wrong),
    ];
    for (const call of calls) {
      assertRefused(call, { subject: "argument" });
    }
  }
  assert.equal(game.legalMoves().length, 7);
});

test("clicks and a drop lead to a move", () => {
  const game = new Game("english", "W:W22:B10,18");
  assert.deepEqual(game.follow([]).next, ["c3"]);
  const halfway = game.follow(["c3", "e5"]);
  assert.deepEqual([halfway.captured, halfway.text, halfway.is_whole], [["d4"], null, false]);
  const dropped = game.follow(["c3"], "c7");
  assert.deepEqual([dropped.text, dropped.is_whole], ["22x15x6", true]);
  assertRefused(() => game.follow(["d4"]), { kind: "not-your-piece" });
});

test("a game ends by resignation or agreement, and can be reopened", () => {
  const game = new Game();
  game.resign("black");
  assert.deepEqual(game.message().outcome, { winner: "white", reason: "resignation" });
  assert.deepEqual(game.legalMoves(), []);
  assert.equal(game.choose("easy", 1), undefined);
  game.reopen();
  assertRefused(() => game.claimDraw(), { kind: "no-draw-to-claim" });
  game.agreeDraw();
  assert.equal(game.message().outcome.reason, "agreement");
});

test("rules are spelt out", () => {
  const { rules, preset, settings, summary } = describeRules("American,kings=flying");
  assert.deepEqual([rules, preset], ["english,kings=flying", "english"]);
  assert.deepEqual([settings.kings, settings.size], ["flying", "8x8"]);
  assert.equal(summary[0], "The board is 8x8, and Black starts.");
});

test("the engine waits for the weights of every preset, and for none under other rules", async () => {
  assertRefused(() => new Game("thai").choose("master", 1), { kind: "not-loaded" });
  assertRefused(() => new Game("thai").search({ depth: 1 }), { kind: "not-loaded" });
  assert.equal(new Game("thai,size=6x6").search({ depth: 2 }).depth, 2);
  assertRefused(() => addWeights(new Uint8Array(100)), { subject: "weights" });

  for (const rules of presets()) {
    await loadWeights(rules);
    const game = new Game(rules);
    assert.ok(game.legalMoves().includes(game.search({ millis: 5 }).line[0]), rules);
  }
  const won = new Game("english", "W:W22:B10,18").search({ nodes: 1000 });
  assert.deepEqual([won.plies_to_win, won.hundredths], [1, null]);
});
