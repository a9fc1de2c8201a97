/** Checkers and SQUARE. Importing this loads the WebAssembly module. */

/// <reference lib="esnext.disposable" preserve="true" />

import init, { addWeights, Archive, type Entry, missingWeights } from "./bindings.js";
import { readFile } from "./files.js";

export { addWeights, describeRules, Game, Match, presets, tokens } from "./bindings.js";
export type { Entry, Tree } from "./bindings.js";
export type * as checkers from "./checkers.js";
export { type Reason, Refusal } from "./refusal.js";
export type * as square from "./square.js";

await init({ module_or_path: await readFile(new URL("./bindings_bg.wasm", import.meta.url)) });

/**
 * Fetches the package's weights for these rules, which `master` and `search` need. It does nothing
 * if it has them already, or if they are house rules for which there are none.
 */
export async function loadWeights(rules: string): Promise<void> {
  const name = missingWeights(rules);
  if (name !== undefined) {
    addWeights(await readFile(new URL(`./weights/${name}`, import.meta.url)));
  }
}

/**
 * The games of some PDN. A faulty game is yielded too, with its faults, and so is a bare FEN.
 *
 * `rules` are for games that name none; without them the variant is worked out from the moves. The
 * encoding of bytes is worked out too.
 */
export function* readPdn(pdn: string | Uint8Array, rules?: string): Generator<Entry, undefined> {
  const archive = new Archive(pdn, rules);
  try {
    for (let entry = archive.nextEntry(); entry; entry = archive.nextEntry()) {
      yield entry;
    }
  } finally {
    archive.free();
  }
}
