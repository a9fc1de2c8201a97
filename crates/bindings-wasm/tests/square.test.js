import assert from "node:assert/strict";
import { test } from "node:test";

import { Match, tokens } from "checkers-core";

import { assertRefused } from "./refusals.js";

function matchAfter(moves) {
  const match = new Match();
  for (const move of moves.split(" ")) {
    match.play(move);
  }
  return match;
}

test("closing a square is paid for, and undo gives the money back", () => {
  const match = matchAfter("Sc3 Sd3 Sc4");
  const { paid, report } = match.play("Sd4");
  assert.deepEqual([paid, report.closed], [50, ["c3"]]);
  assert.equal(match.message().bank, 65);
  assert.ok(match.undo());
  assert.equal(match.message().bank, 15);
});

test("the message does not name a covered piece", () => {
  const overBlue = matchAfter("Sa1 Sc3 Sf6 Sa2 Sc4 Sf5 Bc3").message();
  assert.deepEqual(
    overBlue.pieces.filter(({ point }) => point === "c3"),
    [{ point: "c3", seat: "red", size: "big" }],
  );
  assert.ok(!JSON.stringify(overBlue).includes('"covered"'));
});

test("computers play a match to its end, which is stored whole", () => {
  const match = new Match({ players: 4, rounds: 2, board: "5 . 10\n. 50 .\n10 . 5" });
  while (!match.message().match_over) {
    match.play(match.choose("medium", 3) ?? "/");
  }
  const { seats, bank } = match.message();
  assert.equal(
    seats.reduce((sum, { purse }) => sum + purse, bank),
    2000,
  );
  assert.deepEqual(Match.fromJSON(match.toJSON()).history(), match.history());
});

test("bad moves, boards and options are refused", () => {
  assertRefused(() => new Match().play("Bc3"), { subject: "move", kind: "big-too-early" });
  assertRefused(() => new Match({ board: "5 . 5\n. 7 .\n5 . 5" }), {
    subject: "board",
    line: 2,
    column: 3,
  });
  assertRefused(() => new Match({ rounds: 0 }), { subject: "rules", kind: "rounds" });
  for (const options of [{ players: 5 }, { seats: 3 }, { bank: 7 }, "3"]) {
    assertRefused(() => new Match(options), { subject: "argument" });
  }
});

test("a sum is made of tokens", () => {
  assert.deepEqual(tokens(105), [
    { color: "red", value: 50, count: 2 },
    { color: "yellow", value: 5, count: 1 },
  ]);
});
