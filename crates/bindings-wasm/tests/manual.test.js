import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

test("the samples of the package's README run", async () => {
  const readme = readFileSync(
    new URL("../README.md", import.meta.resolve("checkers-core")),
    "utf8",
  );
  const samples = [...readme.matchAll(/```js\n(.*?)```/gs)];
  assert.ok(samples.length > 0);
  for (const [index, [, code]] of samples.entries()) {
    const url = new URL(`sample-${index}.js`, import.meta.url);
    writeFileSync(url, code);
    await import(url);
  }
});
