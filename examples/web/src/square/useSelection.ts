/** The piece that a person has picked. Picking is not a touch: it reveals nothing, and binds nobody. */

import type { Match, Reason, square } from "checkers-core";

import { reasonOf } from "../shell/reasons";
import { useWhile } from "../shell/useWhile";
import { after } from "./actions";

/** The words that touch a piece of the reserve. */
export const RESERVE: Record<square.Size, string> = { small: "^S", big: "^B" };

export interface Selection {
  /** The word that would touch the piece, such as `^S` or `^c3`. */
  touch: string | null;
  targets: square.Point[];
  pick: (touch: string) => void;
  choose: (point: square.Point) => void;
  moveTo: (point: square.Point) => void;
  clear: () => void;
}

interface Handlers {
  onMove: (match: Match) => void;
  /** It gets `null` when a piece is accepted. */
  onRefusal: (reason: Reason | null) => void;
  /** A point was chosen before any piece. */
  onEmptyHand: () => void;
}

export function useSelection(match: Match, message: square.Message, handlers: Handlers): Selection {
  const [picked, setPicked] = useWhile<string>(match);
  // A small piece is ready in the hand, so that one tap makes the commonest move.
  const hasSmall = message.legal_moves.some((move) => move.touch === RESERVE.small);
  const touch = picked ?? (hasSmall ? RESERVE.small : null);
  const targets = message.legal_moves.filter((move) => move.touch === touch).map((move) => move.to);

  function attempt(command: string): Match | null {
    try {
      const result = after(match, command);
      handlers.onRefusal(null);
      return result;
    } catch (error) {
      handlers.onRefusal(reasonOf(error));
      return null;
    }
  }

  function pick(next: string): void {
    // The touch is made only in a clone, to learn whether it is allowed.
    setPicked(attempt(next) === null ? null : next);
  }

  function moveTo(point: square.Point): void {
    if (touch === null) {
      handlers.onEmptyHand();
      return;
    }
    const isFromReserve = Object.values(RESERVE).includes(touch);
    const result = attempt(`${touch.slice(1)}${isFromReserve ? "" : "-"}${point}`);
    if (result !== null) {
      handlers.onMove(result);
    }
  }

  function choose(point: square.Point): void {
    const isOwn = message.pieces.some((it) => it.point === point && it.seat === message.turn);
    if (touch === `^${point}`) {
      setPicked(null);
    } else if (isOwn && !targets.includes(point)) {
      pick(`^${point}`);
    } else {
      moveTo(point);
    }
  }

  return { touch, targets, pick, choose, moveTo, clear: () => setPicked(null) };
}
