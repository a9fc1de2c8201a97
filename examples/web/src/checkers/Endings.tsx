import type { checkers, Game } from "checkers-core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { useComputer } from "../computer/useComputer";
import { Dialog } from "../shell/Dialog";
import { address } from "../shell/players";
import { type Phrase, useWords } from "../words";
import { changed, computerAcceptsDraw, personOf } from "./actions";
import type { Players } from "./saved";
import { other, sideName } from "./sides";

interface EndingsProps {
  game: Game;
  message: checkers.Message;
  players: Players;
  onChange: (game: Game) => void;
  onRemark: (remark: Phrase) => void;
}

/** The buttons that end a game by a draw or a resignation, and the questions that they ask. */
export function Endings({ game, message, players, onChange, onRemark }: EndingsProps): VNode {
  const words = useWords();
  const [proposal, setProposal] = useState<"draw" | "resign" | null>(null);
  const person = personOf(players, message.turn);
  const side = person ?? message.turn;
  const rival = other(side);
  const isOff = person === undefined || message.outcome !== null;
  const who = (color: checkers.Color): string =>
    address(players[color], sideName(message, color, words));

  const withdraw = (): void => setProposal(null);
  function end(change: (clone: Game) => void): void {
    withdraw();
    // The computer may have ended the game while the question was open.
    if (message.outcome === null) {
      onChange(changed(game, change));
    }
  }
  const agree = (): void => end((clone) => clone.agreeDraw());
  const claim = (): void => end((clone) => clone.claimDraw());
  const resign = (): void => end((clone) => clone.resign(side));

  const isForComputer = proposal === "draw" && players[rival].level !== null;
  const consider = useMemo(
    () => (isForComputer ? () => computerAcceptsDraw(game, rival).catch(() => null) : null),
    [isForComputer, game, rival],
  );
  useComputer(consider, (isAccepted) => {
    withdraw();
    if (isAccepted) {
      agree();
    } else {
      onRemark((words) =>
        isAccepted === null ? words.site.computerFailed : words.checkers.declinesDraw,
      );
    }
  });

  return (
    <>
      {message.claim === null ? (
        <button disabled={isOff} onClick={() => setProposal("draw")}>
          {words.checkers.offerDraw}
        </button>
      ) : (
        <button class="main" disabled={isOff} onClick={claim}>
          {words.checkers.claimDraw}
        </button>
      )}
      <button disabled={isOff} onClick={() => setProposal("resign")}>
        {words.checkers.resign}
      </button>
      {proposal === "resign" && (
        <Dialog
          title={words.checkers.confirmResign(who(side))}
          action={{ label: words.checkers.yes, run: resign }}
          onClose={withdraw}
        />
      )}
      {proposal === "draw" && !isForComputer && (
        <Dialog
          title={words.checkers.confirmDraw(who(rival))}
          action={{ label: words.checkers.yes, run: agree }}
          onClose={withdraw}
        />
      )}
    </>
  );
}
