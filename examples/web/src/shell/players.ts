/** Who sits at a game. */

import type { checkers } from "checkers-core";
import * as v from "valibot";

import type { Words } from "../words";

export const MAX_NAME_LENGTH = 30;

/** A computer of this level, or a person if there is none. A person's name may be empty. */
export interface Player<Level = checkers.Level> {
  level: Level | null;
  name: string;
}

export const PERSON = { level: null, name: "" };

export function playerSchema<Level extends string>(
  levels: readonly Level[],
): v.GenericSchema<unknown, Player<Level>> {
  return v.object({
    level: v.nullable(v.picklist(levels)),
    name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  });
}

export const SEED_SCHEMA = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** What a sentence calls a player: by name if there is one, and always by colour. */
export function address(player: Player, side: string): string {
  return player.level === null && player.name !== "" ? `${player.name} (${side})` : side;
}

/** What stands beside the colour on a player's card. */
export function caption(player: Player, words: Words): string {
  return player.level === null ? player.name : words.players.levels[player.level];
}
