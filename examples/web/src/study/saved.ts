/** The game that is being studied, as it is stored. */

import { type checkers, type Entry, Game, readPdn } from "checkers-core";
import * as v from "valibot";

import { COLOR_SCHEMA, firstMover } from "../checkers/sides";
import type { Source } from "../sharing/link";
import type { StoredForm } from "../shell/storage";

export interface SavedStudy extends Source {
  version: 1;
  /** The index of the node that is shown. */
  node: number;
  bottom: checkers.Color;
  /** Whether it has moves that were added here, and have not been downloaded. */
  isEdited: boolean;
}

const SCHEMA = v.object({
  version: v.literal(1),
  rules: v.string(),
  pdn: v.string(),
  node: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  bottom: COLOR_SCHEMA,
  isEdited: v.boolean(),
});

export function entryOf({ pdn, rules }: Source): Entry {
  const [entry] = readPdn(pdn, rules);
  if (entry === undefined) {
    throw new Error("the text has no game");
  }
  return entry;
}

/** It throws unless there is a position to show at the node or before it. */
function check(saved: SavedStudy): SavedStudy {
  const tree = entryOf(saved).tree();
  if (tree.gameAt(0) === undefined || saved.node >= tree.nodes().length) {
    throw new Error("the game has no such position");
  }
  return saved;
}

export function newStudy({ rules, pdn }: Source): SavedStudy {
  return check({ version: 1, rules, pdn, node: 0, bottom: firstMover(rules), isEdited: false });
}

export const SAVED_STUDY: StoredForm<SavedStudy> = {
  page: "study",
  fresh: () => newStudy({ rules: "classic", pdn: new Game("classic").pdn() }),
  read: (data) => check(v.parse(SCHEMA, data)),
};
