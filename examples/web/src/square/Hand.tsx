import type { square } from "checkers-core";
import type { VNode } from "preact";

import { useWords } from "../words";
import { Pawn } from "./Pawn";
import { RESERVE, type Selection } from "./useSelection";

export const SIZES = ["small", "big"] as const;

/** The reserve of the player to move, from which a person picks a piece. */
export function Hand(props: { holdings: square.Holdings; selection: Selection | null }): VNode {
  const { holdings, selection } = props;
  const words = useWords().square;
  return (
    <div class="buttons hand">
      {SIZES.map((size) => (
        <button
          key={size}
          aria-disabled={selection === null}
          aria-pressed={selection?.touch === RESERVE[size]}
          onClick={() => selection?.pick(RESERVE[size])}
        >
          <Pawn seat={holdings.seat} size={size} />
          {words.reserve(size === "big", holdings[`${size}_reserve`])}
        </button>
      ))}
    </div>
  );
}
