import type { ComponentChildren, VNode } from "preact";

import { type Phrase, useWords } from "../words";

interface StatusProps {
  /** A refusal or a hint. */
  remark: Phrase | null;
  /** It is given if the computer has failed to move. */
  onRetry?: (() => void) | null;
  children: ComponentChildren;
}

/** The words beside the board, which a screen reader says whenever they change. */
export function Status({ remark, onRetry, children }: StatusProps): VNode {
  const words = useWords();
  return (
    <div class="status">
      <div role="status">{children}</div>
      <p class="remark" role="alert">
        {onRetry ? words.site.computerFailed : remark?.(words)}
      </p>
      {onRetry && <button onClick={onRetry}>{words.site.retry}</button>}
    </div>
  );
}
