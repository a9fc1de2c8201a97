import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, loadWeights, Match, presets } from "checkers-core";

import { outputOf } from "./native.js";

test("perft gives the native count in every preset and under house rules", () => {
  assert.equal(presets().length, 20);
  for (const rules of [...presets(), "english,kings=flying,size=10x8"]) {
    const native = outputOf("perft", "--variant", rules, 7).at(-1);
    assert.equal(new Game(rules).perft(7), BigInt(native), rules);
  }
});

test("SQUARE's perft gives the native count", () => {
  for (const players of [3, 4]) {
    const native = outputOf("square", "perft", "--seats", players, 4).at(-1);
    assert.equal(new Match({ players }).perft(4), BigInt(native));
  }
});

test("the levels play the native game", async () => {
  const games = [
    ["international", "easy", "hard"],
    ["breakthrough,size=8x8", "medium", "random"],
    ["frysk", "master", "random"],
  ];
  for (const [rules, first, second] of games) {
    const flags = ["--variant", rules, "--first", first, "--second", second, "--seed", 5];
    const lines = outputOf("checkers", ...flags);
    const native = lines.flatMap((line) => line.match(/ plays ([\dx-]+)/)?.[1] ?? []).slice(0, 12);
    assert.equal(native.length, 12);

    await loadWeights(rules);
    const game = new Game(rules);
    for (const [ply, move] of native.entries()) {
      assert.equal(game.choose(ply % 2 === 0 ? first : second, 5), move, `${rules} at ply ${ply}`);
      game.play(move);
    }
  }
});
