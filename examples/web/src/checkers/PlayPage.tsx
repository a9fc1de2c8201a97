/** The page on which checkers is played. */

import type { checkers, Game } from "checkers-core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { ask } from "../computer";
import { useComputer } from "../computer/useComputer";
import { caption } from "../shell/players";
import { scrollToBoard } from "../shell/motion";
import { explainMove, reasonOf } from "../shell/reasons";
import { Status } from "../shell/Status";
import { useWhile } from "../shell/useWhile";
import type { Source } from "../sharing/link";
import { Exports } from "../sharing/Exports";
import { type Phrase, useWords } from "../words";
import { afterComputer, changed, pdnOf, squaresOf, undone } from "./actions";
import { Board } from "./Board";
import { Endings } from "./Endings";
import { NewGame } from "./NewGame";
import { PlayerCard } from "./PlayerCard";
import { RulesInWords } from "./RulesInWords";
import type { Players, SavedGame } from "./saved";
import { ScoreSheet } from "./ScoreSheet";
import { gameName, other } from "./sides";
import { Situation } from "./Situation";

interface PlayPageProps {
  saved: SavedGame;
  onChange: (saved: SavedGame) => void;
  onStudy: (source: Source) => void;
}

function obstacleOf(message: checkers.Message, players: Players): Phrase | null {
  if (message.outcome !== null) {
    return (words) => words.checkers.gameOver;
  }
  return players[message.turn].level === null ? null : (words) => words.players.notYourTurn;
}

export function PlayPage({ saved, onChange, onStudy }: PlayPageProps): VNode {
  const { game, players, seed, bottom } = saved;
  const words = useWords();
  const message = useMemo(() => game.message(), [game]);
  const earlier = useMemo(() => undone(game, players), [game, players]);
  const [remark, setRemark] = useWhile<Phrase>(game);
  const [hint, setHint] = useWhile<checkers.Square[]>(game);
  const [isChoosing, setIsChoosing] = useState(false);
  const obstacle = obstacleOf(message, players);

  const setGame = (next: Game): void => onChange({ ...saved, game: next });
  const source = (): Source => ({ rules: message.rules, pdn: pdnOf(game, players) });

  const isComputersTurn = message.outcome === null && players[message.turn].level !== null;
  const think = useMemo(
    () => (isComputersTurn ? () => afterComputer(game, players, seed) : null),
    [isComputersTurn, game, players, seed],
  );
  const retry = useComputer(think, setGame);

  function play(text: string): boolean {
    if (obstacle !== null) {
      setRemark(obstacle);
      return false;
    }
    try {
      setGame(changed(game, (clone) => clone.play(text)));
      return true;
    } catch (error) {
      setRemark(explainMove("checkers", reasonOf(error)));
      return false;
    }
  }

  async function showHint(): Promise<void> {
    const analysis = await ask((work) => work.hint(game.toJSON())).catch(() => null);
    if (analysis === null) {
      setRemark((words) => words.site.computerFailed);
    } else {
      setHint(squaresOf(game, analysis.line[0]));
      setRemark((words) => words.checkers.hint(analysis.line[0]));
    }
  }

  function start(next: SavedGame): void {
    setIsChoosing(false);
    onChange(next);
    scrollToBoard();
  }

  return (
    <div class="layout">
      <div class="table">
        <PlayerCard
          message={message}
          color={other(bottom)}
          caption={caption(players[other(bottom)], words)}
        />
        <Board
          game={game}
          message={message}
          bottom={bottom}
          hint={hint ?? []}
          obstacle={obstacle}
          onMove={play}
          onRemark={setRemark}
        />
        <PlayerCard message={message} color={bottom} caption={caption(players[bottom], words)} />
      </div>
      <div class="panel">
        <Status remark={remark} onRetry={retry}>
          <Situation message={message} players={players} />
        </Status>
        <div class="buttons">
          <button disabled={earlier === null} onClick={() => earlier && setGame(earlier)}>
            {words.site.undo}
          </button>
          <button disabled={obstacle !== null} onClick={showHint}>
            {words.site.hint}
          </button>
          <button onClick={() => onChange({ ...saved, bottom: other(bottom) })}>
            {words.checkers.flip}
          </button>
          <button class="main" onClick={() => setIsChoosing(true)}>
            {words.checkers.newGame}
          </button>
          <Endings
            game={game}
            message={message}
            players={players}
            onChange={setGame}
            onRemark={setRemark}
          />
        </div>
        <ScoreSheet moves={game.history()} onTyped={play} />
        <div class="buttons">
          <button onClick={() => onStudy(source())}>{words.checkers.study}</button>
          <Exports source={source} />
        </div>
        <details>
          <summary>
            {words.site.rules}: {gameName(message.rules, words)}
          </summary>
          <RulesInWords rules={message.rules} />
        </details>
      </div>
      {isChoosing && (
        <NewGame current={saved} onStart={start} onClose={() => setIsChoosing(false)} />
      )}
    </div>
  );
}
