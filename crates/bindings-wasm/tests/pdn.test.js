import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, readPdn } from "checkers-core";

import { assertRefused } from "./refusals.js";

const ANNOTATED = '[GameType "21"]\n1. 11-15! {Old Faithful} 23-19 (1... 22-18 2. 15x22) 2. 8-11 *';

test("a game's PDN reads back with its tags", () => {
  const game = new Game("english,kings=flying");
  game.play("11-15");
  const name = 'A "quoted" ] name';
  const [entry, ...others] = readPdn(game.pdn({ Black: name }));
  assert.equal(others.length, 0);
  assert.equal(entry.header().black, name);
  assert.deepEqual(entry.game().message(), game.message());
  assertRefused(() => game.pdn({ "no tag": "x" }), { subject: "pdn", kind: "tag-name" });
  assertRefused(() => game.pdn({ Result: "1-0" }), { subject: "pdn", kind: "defining-tag" });
});

test("the encoding and the rules of a file are worked out", () => {
  const text = '[White "Müller"]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37 *';
  const [entry] = readPdn(Buffer.from(text, "latin1"));
  const { white, rules, rules_guessed } = entry.header();
  assert.deepEqual([white, rules, rules_guessed], ["Müller", "international", true]);
});

test("a faulty game is yielded with the place of its fault", () => {
  const [entry] = readPdn("1. 11-15 23-19\n2. 15-11 *", "english");
  const [fault] = entry.header().faults;
  assert.deepEqual([fault.kind, fault.line, fault.column], ["illegal-move", 2, 4]);
  assertRefused(() => entry.game(), fault);
  assert.equal(entry.tree().gameAt(3), undefined);
  assertRefused(() => [...readPdn(7)], { subject: "argument" });
});

test("a tree has the variations and comments, and takes new moves", () => {
  const [entry] = readPdn(ANNOTATED);
  const tree = entry.tree();
  const nodes = tree.nodes();
  assert.deepEqual([nodes[1].marks, nodes[1].comment], [["!"], "Old Faithful"]);
  const [variation] = nodes[1].variations;
  assert.deepEqual(tree.gameAt(nodes[variation].next).history(), ["11-15", "22-18", "15x22"]);

  const added = tree.play(1, "24-20");
  const [written] = readPdn(tree.pdn());
  assert.equal(written.tree().nodes()[added].text, "24-20");
  assertRefused(() => tree.play(1, "24-15"), { subject: "move" });
  assertRefused(() => tree.gameAt(99), { subject: "argument" });
});
