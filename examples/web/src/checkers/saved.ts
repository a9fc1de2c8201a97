/** The game that is being played, as it is stored. */

import { type checkers, Game } from "checkers-core";
import * as v from "valibot";

import { PERSON, type Player, playerSchema, randomSeed, SEED_SCHEMA } from "../shell/players";
import type { StoredForm } from "../shell/storage";
import { COLOR_SCHEMA, other } from "./sides";

export const LEVELS = ["random", "easy", "medium", "hard", "master"] as const;

export type Players = Record<checkers.Color, Player>;

export interface SavedGame {
  version: 1;
  /** It is never changed: a move is made in a clone, which takes its place. */
  game: Game;
  players: Players;
  seed: number;
  bottom: checkers.Color;
}

const SCHEMA = v.object({
  version: v.literal(1),
  game: v.unknown(),
  players: v.object({ white: playerSchema(LEVELS), black: playerSchema(LEVELS) }),
  seed: SEED_SCHEMA,
  bottom: COLOR_SCHEMA,
});

export function newGame(rules: string, players: Players): SavedGame {
  const game = new Game(rules);
  const first = game.message().turn;
  const isLoneSecond = players[first].level !== null && players[other(first)].level === null;
  const bottom = isLoneSecond ? other(first) : first;
  return { version: 1, game, players, seed: randomSeed(), bottom };
}

export const SAVED_GAME: StoredForm<SavedGame> = {
  page: "checkers",
  fresh: () => newGame("classic", { white: PERSON, black: { level: "easy", name: "" } }),
  read(data) {
    const saved = v.parse(SCHEMA, data);
    return { ...saved, game: Game.fromJSON(saved.game) };
  },
};
