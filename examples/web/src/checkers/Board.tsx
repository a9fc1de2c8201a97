/** A checkers board on which a person can move, for playing and for study alike. */

import type { checkers, Game, Reason } from "checkers-core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Grid } from "../shell/Grid";
import { explainMove } from "../shell/reasons";
import { useWhile } from "../shell/useWhile";
import { type Phrase, useWords } from "../words";
import { animateMove } from "./animation";
import { rowsOf } from "./cells";
import { useMoveEntry } from "./useMoveEntry";

interface BoardProps {
  game: Game;
  message: checkers.Message;
  bottom: checkers.Color;
  hint: checkers.Square[];
  /** Why nobody may move now, if that is so. */
  obstacle: Phrase | null;
  onMove: (text: string) => void;
  onRemark: (remark: Phrase | null) => void;
}

export function Board(props: BoardProps): VNode {
  const { game, message, obstacle, onRemark } = props;
  const words = useWords();
  const grid = useRef<HTMLDivElement>(null);
  const [faulty, setFaulty] = useWhile<checkers.Square[]>(game);
  const shown = useRef({ ply: message.ply, hopsSeen: 0 });

  const entry = useMoveEntry(game, message, {
    onMove(text: string, hopsSeen: number) {
      shown.current.hopsSeen = hopsSeen;
      props.onMove(text);
    },
    onRefusal(reason: Reason | null) {
      setFaulty(reason?.squares ?? null);
      onRemark(reason && explainMove("checkers", reason));
    },
  });

  useLayoutEffect(() => {
    if (grid.current && message.last_move && message.ply === shown.current.ply + 1) {
      animateMove(grid.current, message.last_move, shown.current.hopsSeen);
    }
    shown.current = { ply: message.ply, hopsSeen: 0 };
  }, [message]);

  const clicks = obstacle === null ? entry.clicks : null;
  const scene = { message, clicks, hint: props.hint, faulty: faulty ?? [] };
  const { files, ranks, squares } = message.board;
  const isUnderWay = entry.clicks.path.length > 1 || entry.clicks.huff !== null;
  return (
    <div
      class={`board checkers ${squares.length === files * ranks ? "orthogonal" : ""}`}
      style={{ "--files": files, "--ranks": ranks }}
    >
      <Grid
        label={words.checkers.board}
        rows={rowsOf(scene, props.bottom, words)}
        element={grid}
        onChoose={obstacle === null ? entry.choose : () => onRemark(obstacle)}
        onGrab={entry.grab}
        onDrop={entry.drop}
        onEscape={entry.back}
      />
      {isUnderWay && (
        <div class="buttons under-board">
          {entry.stop && (
            <button class="main" onClick={entry.stop}>
              {words.checkers.stopHere}
            </button>
          )}
          <button onClick={entry.clear}>{words.checkers.startAgain}</button>
        </div>
      )}
    </div>
  );
}
