/** The types of the messages are written by hand, so real ones are checked against them. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { describeRules, Game, Match, readPdn, tokens } from "checkers-core";
import ts from "typescript";

function samples() {
  const game = new Game("classic-italian", "W:W9,14:B18,K32");
  game.play("9-13");
  const pending = game.message();
  game.play("18x9");
  game.resign("white");
  const [entry] = readPdn("1. 11-15! {Good} 23-19 (1... 22-18) 2. 15-11 *", "english");
  const match = new Match();
  const receipts = [];
  while (match.message().turn !== null) {
    receipts.push(match.play(match.choose("medium", 1)));
  }
  const touching = new Match();
  touching.play("^S");
  return {
    "checkers.Message[]": [pending, game.message()],
    "checkers.Clicks": new Game().follow(["b6"]),
    "checkers.RulesDescription": describeRules("pool"),
    "checkers.Analysis": new Game("english,size=6x6").search({ depth: 3 }),
    "checkers.Header": entry.header(),
    "checkers.TreeNode[]": entry.tree().nodes(),
    "square.Message[]": [touching.message(), match.message()],
    "square.Receipt[]": receipts,
    "square.Tokens[]": tokens(85),
  };
}

test("every kind of plain data has just the fields that its type names", () => {
  const lines = ['import type { checkers, square } from "checkers-core";'];
  for (const [index, [type, value]] of Object.entries(samples()).entries()) {
    lines.push(`export const sample${index}: ${type} = ${JSON.stringify(value)};`);
  }
  const path = join(import.meta.dirname, "samples.ts");
  writeFileSync(path, lines.join("\n"));

  const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022 };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([path], options));
  assert.deepEqual(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n")),
    [],
  );
});
