/** What the players can do to a match. Each change is made in a clone. */

import type { Match, square } from "checkers-core";

import { ask } from "../computer";
import { pause } from "../shell/motion";
import { playerAt, type Players, SEATS } from "./saved";

/** Covered pieces have to be remembered, so each move stays on show for this long. */
const MOVE_MILLIS = 1000;
/** A call of "SQUARE!" and the end of a round get longer. */
const EVENT_MILLIS = 2200;
/** A hint comes from this level, which remembers only as much as an average player. */
const HINT_LEVEL = "medium";

export function after(match: Match, command: string): Match {
  const clone = match.clone();
  clone.play(command);
  return clone;
}

function isPersonsTurn({ turn }: square.Message, players: Players): boolean {
  return turn !== null && playerAt(players, turn).level === null;
}

/** Whether a computer is to move, or computers alone are to start the next round. */
export function isComputersTurn(message: square.Message, players: Players): boolean {
  if (message.turn === null) {
    return !message.match_over && players.every((player) => player.level !== null);
  }
  return !isPersonsTurn(message, players);
}

/** The match at a person's last turn, or `null` if no person has had one. */
export function undone(match: Match, players: Players): Match | null {
  const earlier = match.clone();
  while (players.some((player) => player.level === null) && earlier.undo()) {
    if (isPersonsTurn(earlier.message(), players)) {
      return earlier;
    }
  }
  return null;
}

function choose(match: Match, level: square.Level, seed: number): Promise<string | undefined> {
  return ask((work) => work.squareMove(match.toJSON(), level, seed));
}

export async function afterComputer(match: Match, players: Players, seed: number): Promise<Match> {
  const { turn, last_move } = match.message();
  const shown = pause(turn === null || last_move?.fine ? EVENT_MILLIS : MOVE_MILLIS);
  let command: string | undefined = "/";
  if (turn !== null) {
    const level = playerAt(players, turn).level ?? "random";
    command = await choose(match, level, seed + SEATS.indexOf(turn));
  }
  await shown;
  return after(match, command ?? "");
}

export function hintFor(match: Match, seed: number): Promise<string | undefined> {
  return choose(match, HINT_LEVEL, seed);
}
