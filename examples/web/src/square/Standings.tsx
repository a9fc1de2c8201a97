import type { square } from "checkers-core";
import type { VNode } from "preact";

import { caption } from "../shell/players";
import { useWords } from "../words";
import { SIZES } from "./Hand";
import { Money } from "./Money";
import { Pawn } from "./Pawn";
import { playerAt, type Players } from "./saved";

function Reserve({ holdings }: { holdings: square.Holdings }): VNode {
  const words = useWords().square;
  return (
    <span class="reserve">
      {SIZES.map((size) => {
        const count = holdings[`${size}_reserve`];
        return (
          <span key={size} role="img" aria-label={words.reserve(size === "big", count)}>
            {Array.from({ length: count }, (_, index) => (
              <Pawn key={index} seat={holdings.seat} size={size} />
            ))}
          </span>
        );
      })}
    </span>
  );
}

/** Each player's place, reserve and purse: in playing order, and by place once a round is over. */
export function Standings({
  message,
  players,
}: {
  message: square.Message;
  players: Players;
}): VNode {
  const words = useWords();
  const seats =
    message.turn === null ? message.seats.toSorted((a, b) => a.place - b.place) : message.seats;
  return (
    <table class="standings" aria-label={words.square.standings}>
      <thead>
        <tr>
          <th>{words.square.place}</th>
          <th>{words.square.player}</th>
          <th>{words.square.purse}</th>
        </tr>
      </thead>
      <tbody>
        {seats.map((holdings) => (
          <tr key={holdings.seat} class={holdings.seat === message.turn ? "to-move" : ""}>
            <td>{holdings.place}.</td>
            <th scope="row">
              <b>{words.square.seats[holdings.seat]}</b>{" "}
              <bdi>{caption(playerAt(players, holdings.seat), words)}</bdi>
              <Reserve holdings={holdings} />
            </th>
            <td>
              <Money sum={holdings.purse} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
