/** The dialog that seats the players and takes a board. */

import { Match } from "checkers-core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Choice, numberOptions } from "../shell/Choice";
import { Dialog } from "../shell/Dialog";
import { PlayerFields } from "../shell/PlayerFields";
import { reasonOf } from "../shell/reasons";
import { useWords } from "../words";
import { BoardEditor, cellsOf, textOf } from "./BoardEditor";
import { LEVELS, newMatch, type SavedMatch, SEATS } from "./saved";

export const OUR_BOARD = new Match().board();
const ROUNDS = numberOptions([1, 3, 4, 6, 8, 12]);
const FEWEST_PLAYERS = 3;

/** The row of the first value that is not allowed, if there is one. */
function faultyRow(board: string): number | null {
  try {
    new Match({ board }).free();
    return null;
  } catch (error) {
    return reasonOf(error).line ?? 1;
  }
}

interface NewMatchProps {
  current: SavedMatch;
  onStart: (saved: SavedMatch) => void;
  onClose: () => void;
}

export function NewMatch({ current, onStart, onClose }: NewMatchProps): VNode {
  const words = useWords();
  const before = useMemo(() => current.match.message(), [current]);
  const [players, setPlayers] = useState(current.players);
  const [rounds, setRounds] = useState(String(before.rounds ?? ""));
  const [cells, setCells] = useState(() => cellsOf(current.match.board()));
  const board = textOf(cells);
  const row = faultyRow(board);

  function start(): void {
    onStart(newMatch(players, rounds === "" ? { board } : { board, rounds: Number(rounds) }));
  }

  return (
    <Dialog
      title={words.square.newMatch}
      action={{ label: words.site.start, run: start, isDisabled: row !== null }}
      onClose={onClose}
    >
      {SEATS.map((seat, index) => (
        <PlayerFields
          key={seat}
          side={words.square.seats[seat]}
          levels={LEVELS}
          player={players[index] ?? null}
          onChange={(player) => setPlayers(players.toSpliced(index, 1, player))}
          onEmpty={index < FEWEST_PLAYERS ? undefined : () => setPlayers(players.slice(0, index))}
        />
      ))}
      <Choice
        label={words.square.rounds}
        value={rounds}
        options={[...ROUNDS, ["", words.square.noLimit]]}
        onChange={setRounds}
      />
      <details>
        <summary>{words.square.ownBoard}</summary>
        <BoardEditor cells={cells} onChange={setCells} />
        <button type="button" onClick={() => setCells(cellsOf(OUR_BOARD))}>
          {words.square.useOurBoard}
        </button>
      </details>
      {current.match.history().length > 0 && !before.match_over && (
        <p>{words.square.replacesMatch}</p>
      )}
      <p class="remark pinned" role="alert">
        {row !== null && words.square.badValue(row)}
      </p>
    </Dialog>
  );
}
