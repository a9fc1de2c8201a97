/** The page on which SQUARE is played. It has no list of moves, which would show what is covered. */

import type { Match, Reason, square } from "checkers-core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { useComputer } from "../computer/useComputer";
import { scrollToBoard } from "../shell/motion";
import { explainMove } from "../shell/reasons";
import { Status } from "../shell/Status";
import { useWhile } from "../shell/useWhile";
import { type Phrase, useWords } from "../words";
import { after, afterComputer, hintFor, isComputersTurn, undone } from "./actions";
import { Board } from "./Board";
import { Hand } from "./Hand";
import { Money } from "./Money";
import { NewMatch, OUR_BOARD } from "./NewMatch";
import type { SavedMatch } from "./saved";
import { Situation } from "./Situation";
import { Standings } from "./Standings";
import { useSelection } from "./useSelection";

interface SquarePageProps {
  saved: SavedMatch;
  onChange: (saved: SavedMatch) => void;
}

export function SquarePage({ saved, onChange }: SquarePageProps): VNode {
  const { match, players, seed } = saved;
  const words = useWords();
  const message = useMemo(() => match.message(), [match]);
  const earlier = useMemo(() => undone(match, players), [match, players]);
  const [remark, setRemark] = useWhile<Phrase>(match);
  const [hint, setHint] = useWhile<square.Point[]>(match);
  const [isChoosing, setIsChoosing] = useState(false);
  const setMatch = (next: Match): void => onChange({ ...saved, match: next });

  const isComputers = isComputersTurn(message, players);
  const think = useMemo(
    () => (isComputers ? () => afterComputer(match, players, seed) : null),
    [isComputers, match, players, seed],
  );
  const retry = useComputer(think, setMatch);

  const selection = useSelection(match, message, {
    onMove: setMatch,
    onRefusal: (reason: Reason | null) => setRemark(reason && explainMove("square", reason)),
    onEmptyHand: () => setRemark((words) => words.square.choosePiece),
  });
  const mover = message.seats.find(({ seat }) => seat === message.turn);
  const isPersons = mover !== undefined && !isComputers;

  function explainObstacle(): void {
    setRemark((words) => (mover ? words.players.notYourTurn : words.square.roundOver));
  }

  async function showHint(): Promise<void> {
    const text = await hintFor(match, seed).catch(() => undefined);
    const move = message.legal_moves.find(({ move }) => move === text);
    if (move === undefined) {
      setRemark((words) => words.site.computerFailed);
    } else {
      selection.pick(move.touch);
      setHint([move.to]);
      setRemark((words) => words.square.hint(move.from, move.size === "big", move.to));
    }
  }

  function start(next: SavedMatch): void {
    setIsChoosing(false);
    onChange(next);
    scrollToBoard();
  }

  const squaresClosed = message.last_move?.closed.length ?? 0;
  return (
    <div class="layout">
      <div class="table">
        <p class="bank">
          <span>{words.square.round(message.round, message.rounds)}</span>
          {squaresClosed > 0 && (
            <strong key={message.moves_made} class="call" aria-hidden="true">
              {words.square.call(squaresClosed)}
            </strong>
          )}
          <span>
            {words.square.bank} <Money sum={message.bank} />
          </span>
        </p>
        <Board
          message={message}
          selection={isPersons ? selection : null}
          hint={hint ?? []}
          onObstacle={explainObstacle}
        />
        {mover && <Hand holdings={mover} selection={isPersons ? selection : null} />}
        {!mover && !message.match_over && (
          <div class="buttons hand">
            <button class="main" onClick={() => setMatch(after(match, "/"))}>
              {words.square.nextRound}
            </button>
          </div>
        )}
      </div>
      <div class="panel">
        <Status remark={remark} onRetry={retry}>
          <Situation message={message} players={players} />
        </Status>
        <Standings message={message} players={players} />
        <div class="buttons">
          <button disabled={earlier === null} onClick={() => earlier && setMatch(earlier)}>
            {words.site.undo}
          </button>
          <button disabled={!isPersons} onClick={showHint}>
            {words.site.hint}
          </button>
          <button class="main" onClick={() => setIsChoosing(true)}>
            {words.square.newMatch}
          </button>
        </div>
        {match.board() === OUR_BOARD && <p class="aside">{words.square.ourBoard}</p>}
        <details>
          <summary>{words.site.rules}</summary>
          {words.square.rules.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </details>
      </div>
      {isChoosing && (
        <NewMatch current={saved} onStart={start} onClose={() => setIsChoosing(false)} />
      )}
    </div>
  );
}
