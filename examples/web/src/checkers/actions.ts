/** What the players can do to a game. Each change is made in a clone. */

import type { checkers, Game } from "checkers-core";

import { ask } from "../computer";
import { pause } from "../shell/motion";
import { HOP_MILLIS } from "./animation";
import type { Players } from "./saved";
import { other } from "./sides";

/** The computer seems to think for this long after the last move has been shown. */
const THINKING_MILLIS = 350;
/** The computer declines every draw that is offered before this many plies. */
const PLIES_BEFORE_A_DRAW = 20;

export function changed(game: Game, change: (clone: Game) => void): Game {
  const clone = game.clone();
  change(clone);
  return clone;
}

/** The side that resigns or offers a draw: a person who is to move, or else the only person. */
export function personOf(players: Players, turn: checkers.Color): checkers.Color | undefined {
  return [turn, other(turn)].find((color) => players[color].level === null);
}

/** The game at a person's last decision, or `null` if no person has made one. */
export function undone(game: Game, players: Players): Game | null {
  const earlier = changed(game, (clone) => clone.reopen());
  const isPersonsTurn = (): boolean => players[earlier.message().turn].level === null;
  const wasDeclared = game.message().outcome !== null && earlier.message().outcome === null;
  if (wasDeclared && isPersonsTurn()) {
    return earlier;
  }
  while (earlier.undo()) {
    if (isPersonsTurn()) {
      return earlier;
    }
  }
  return wasDeclared ? earlier : null;
}

/** The game after the turn of a computer. Against a person, it claims no draw while it is ahead. */
export async function afterComputer(game: Game, players: Players, seed: number): Promise<Game> {
  const { turn, claim, last_move } = game.message();
  const form = game.toJSON();
  const shown = pause((last_move?.route.hops.length ?? 0) * HOP_MILLIS + THINKING_MILLIS);
  if (claim !== null) {
    const isAlone = personOf(players, turn) === undefined;
    if (isAlone || (await ask((work) => work.wantsDraw(form, turn)))) {
      return changed(game, (clone) => clone.claimDraw());
    }
  }
  const level = players[turn].level ?? "random";
  const move = await ask((work) => work.checkersMove(form, level, seed));
  await shown;
  return changed(game, (clone) => clone.play(move ?? ""));
}

export async function computerAcceptsDraw(game: Game, side: checkers.Color): Promise<boolean> {
  const isEarly = game.message().ply < PLIES_BEFORE_A_DRAW;
  return !isEarly && ask((work) => work.wantsDraw(game.toJSON(), side));
}

/** The squares that a move goes through. */
export function squaresOf(game: Game, text: string): checkers.Square[] {
  const move = changed(game, (clone) => clone.play(text)).message().last_move;
  if (move === null) {
    return [];
  }
  const huffed = move.huff === null ? [] : [move.huff];
  return [...huffed, move.from, ...move.route.hops.map((hop) => hop.to)];
}

/** The game in PDN, whose tags `White` and `Black` name the players of those colours. */
export function pdnOf(game: Game, players: Players): string {
  const name = (color: checkers.Color): string =>
    players[color].level ?? (players[color].name || "human");
  return game.pdn({ White: name("white"), Black: name("black") });
}
