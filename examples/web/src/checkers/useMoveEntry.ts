/** Turns a person's taps and drags into a move. The package decides what is legal, and says why. */

import type { checkers, Game, Reason } from "checkers-core";
import { useMemo } from "preact/hooks";

import { reasonOf } from "../shell/reasons";
import { useWhile } from "../shell/useWhile";

export interface MoveEntry {
  clicks: checkers.Clicks;
  choose: (square: checkers.Square) => void;
  grab: (square: checkers.Square) => void;
  drop: (from: checkers.Square, to: checkers.Square) => void;
  back: () => void;
  clear: () => void;
  /** It is given if a capture could go on, and need not. */
  stop: (() => void) | null;
}

interface Handlers {
  /** `hopsSeen` is how much of the move the person has already seen the piece make. */
  onMove: (text: string, hopsSeen: number) => void;
  /** It gets `null` when a square is accepted. */
  onRefusal: (reason: Reason | null) => void;
}

export function useMoveEntry(game: Game, message: checkers.Message, handlers: Handlers): MoveEntry {
  const [squares, setSquares] = useWhile<checkers.Square[]>(game);
  const clicks = useMemo(() => game.follow(squares ?? []), [game, squares]);
  const huff = clicks.huff === null ? [] : [clicks.huff];
  const held = clicks.path.at(-1);
  const hopsMade = Math.max(clicks.path.length - 1, 0);

  function isOwn(square: checkers.Square): boolean {
    return message.pieces.some((piece) => piece.square === square && piece.color === message.turn);
  }

  function goOn(before: checkers.Square[], square: checkers.Square, hopsSeen: number): void {
    let after;
    try {
      after = game.follow(before, square);
    } catch (error) {
      const reason = reasonOf(error);
      const isStuck = reason.kind === "unreachable" && isOwn(square) && hopsMade === 0;
      handlers.onRefusal(isStuck ? { ...reason, kind: "stuck" } : reason);
      return;
    }
    handlers.onRefusal(null);
    if (after.is_whole && after.text !== null) {
      handlers.onMove(after.text, hopsSeen);
    } else {
      setSquares([...before, square]);
    }
  }

  function back(): void {
    setSquares((squares ?? []).slice(0, -1));
  }

  const { text } = clicks;
  const stop = text === null ? null : () => handlers.onMove(text, hopsMade);

  function choose(square: checkers.Square): void {
    if (clicks.next.includes(square)) {
      goOn(squares ?? [], square, hopsMade);
    } else if (square === (held ?? clicks.huff)) {
      (stop ?? back)();
    } else if (hopsMade === 0 && isOwn(square)) {
      setSquares(huff);
      goOn(huff, square, 0);
    } else {
      goOn(squares ?? [], square, hopsMade);
    }
  }

  function grab(square: checkers.Square): void {
    if (square !== held) {
      choose(square);
    }
  }

  function drop(from: checkers.Square, to: checkers.Square): void {
    // If the piece could not be picked up, the reason for that stays on show.
    if (from === held) {
      goOn(squares ?? [], to, Infinity);
    }
  }

  return { clicks, choose, grab, drop, back, clear: () => setSquares(null), stop };
}
