import type { square } from "checkers-core";
import type { VNode } from "preact";

import { useWords } from "../words";
import { addressOf, playerAt, type Players } from "./saved";

/** The last move with its fine, and whose turn it is or how the round has ended. */
export function Situation({
  message,
  players,
}: {
  message: square.Message;
  players: Players;
}): VNode {
  const words = useWords();
  const { turn, outcome, last_move: last } = message;
  const who = (seat: square.Seat): string => addressOf(players, seat, words);

  const headlines = [];
  if (turn !== null) {
    const isPerson = playerAt(players, turn).level === null;
    headlines.push(isPerson ? words.players.toMove(who(turn)) : words.players.thinking(who(turn)));
  }
  if (outcome?.kind === "drawn") {
    headlines.push(words.square.drawnRound);
  }
  for (const seat of outcome?.winners ?? []) {
    headlines.push(words.square.winsRound(who(seat), last?.prize ?? 0));
  }
  for (const { seat, place } of message.seats) {
    if (message.match_over && place === 1) {
      headlines.push(words.square.winsMatch(who(seat)));
    }
  }

  return (
    <>
      <p class="headline">{headlines.join(" ")}</p>
      {last && (
        <p>
          {last.from === null
            ? words.square.placed(who(last.seat), last.size === "big", last.to)
            : words.square.moved(who(last.seat), last.from, last.to)}{" "}
          {last.closed.length > 0 && (
            <b>
              {words.square.call(last.closed.length)} {words.square.pays(who(last.seat), last.paid)}
            </b>
          )}
        </p>
      )}
    </>
  );
}
