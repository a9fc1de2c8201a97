import { tokens } from "checkers-core";
import type { VNode } from "preact";

import { useWords } from "../words";

/** A sum, and the tokens that make it up. */
export function Money({ sum }: { sum: number }): VNode {
  const words = useWords().square;
  return (
    <span class="money">
      <b>{sum}</b>
      {tokens(sum).map(({ color, value, count }) => (
        <span key={color} class="stack" role="img" aria-label={words.tokens(count, value)}>
          <span class={`token ${color}`}>{value}</span>
          {count > 1 && `×${count}`}
        </span>
      ))}
    </span>
  );
}
