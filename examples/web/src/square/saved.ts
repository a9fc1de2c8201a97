/** The match that is being played, as it is stored. */

import { Match, type square } from "checkers-core";
import * as v from "valibot";

import {
  address,
  PERSON,
  type Player,
  playerSchema,
  randomSeed,
  SEED_SCHEMA,
} from "../shell/players";
import type { StoredForm } from "../shell/storage";
import type { Words } from "../words";

export const LEVELS = ["random", "easy", "medium", "hard"] as const;
export const SEATS = ["red", "blue", "green", "yellow"] as const;

/** They are in playing order. */
export type Players = Player<square.Level>[];

export interface SavedMatch {
  version: 1;
  /** It is never changed: a move is made in a clone, which takes its place. */
  match: Match;
  players: Players;
  seed: number;
}

const SCHEMA = v.object({
  version: v.literal(1),
  match: v.unknown(),
  players: v.array(playerSchema(LEVELS)),
  seed: SEED_SCHEMA,
});

export function playerAt(players: Players, seat: square.Seat): Player<square.Level> {
  return players[SEATS.indexOf(seat)] ?? PERSON;
}

export function addressOf(players: Players, seat: square.Seat, words: Words): string {
  return address(playerAt(players, seat), words.square.seats[seat]);
}

export function newMatch(players: Players, options: square.Options): SavedMatch {
  const match = new Match({ ...options, players: players.length === 4 ? 4 : 3 });
  return { version: 1, match, players, seed: randomSeed() };
}

export const SAVED_MATCH: StoredForm<SavedMatch> = {
  page: "square",
  fresh() {
    const computer = { level: "easy", name: "" } as const;
    return newMatch([PERSON, computer, computer], { rounds: 3 });
  },
  read(data) {
    const saved = v.parse(SCHEMA, data);
    const match = Match.fromJSON(saved.match);
    if (match.message().seats.length !== saved.players.length) {
      throw new Error("the match has another number of players");
    }
    return { ...saved, match };
  },
};
