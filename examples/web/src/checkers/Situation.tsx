import type { checkers } from "checkers-core";
import type { VNode } from "preact";

import { address } from "../shell/players";
import { useWords } from "../words";
import type { Players } from "./saved";
import { other, sideName } from "./sides";

/** A limit on moves is mentioned once it is this near. */
const MOVES_OF_WARNING = 10;

/** The last move, and whose turn it is or how the game has ended. */
export function Situation({
  message,
  players,
}: {
  message: checkers.Message;
  players: Players;
}): VNode {
  const words = useWords();
  const { turn, outcome, last_move: last } = message;
  const who = (color: checkers.Color): string =>
    address(players[color], sideName(message, color, words));

  let headline;
  const details = [];
  if (last) {
    details.push(words.checkers.played(who(other(turn)), last.route.text, last.removed.length));
  }
  if (outcome) {
    headline = outcome.winner ? words.checkers.wins(who(outcome.winner)) : words.checkers.drawn;
    details.push(words.checkers.outcomes[outcome.reason]);
  } else if (players[turn].level !== null) {
    headline = words.players.thinking(who(turn));
  } else {
    headline = words.players.toMove(who(turn));
    if (message.must_capture) {
      details.push(words.checkers.mustCapture);
    }
    if (message.moves.some((move) => move.huff !== null)) {
      details.push(words.checkers.mayHuff);
    }
    const movesLeft = Math.min(...message.countdowns.map((countdown) => countdown.moves_left));
    if (movesLeft <= MOVES_OF_WARNING && message.claim === null) {
      details.push(words.checkers.drawIn(movesLeft));
    }
  }
  return (
    <>
      <p class="headline">{headline}</p>
      <p>{details.join(" ")}</p>
    </>
  );
}
