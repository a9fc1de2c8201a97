import { useEffect, useRef, useState } from "preact/hooks";

/**
 * Lets the computer think whenever `think` is a new function, and hands on what it comes up with,
 * unless the game has moved on by then. It returns a function that tries again if the thinking failed.
 */
export function useComputer<T>(
  think: (() => Promise<T>) | null,
  onResult: (result: T) => void,
): (() => void) | null {
  const [failed, setFailed] = useState<{ think: typeof think } | null>(null);
  const hasFailed = think !== null && failed?.think === think;
  // A new handler, such as flipping the board makes, is no reason to think again.
  const handler = useRef(onResult);
  handler.current = onResult;

  useEffect(() => {
    if (think === null || hasFailed) {
      return;
    }
    let isWanted = true;
    think().then(
      (result) => isWanted && handler.current(result),
      () => isWanted && setFailed({ think }),
    );
    return () => {
      isWanted = false;
    };
  }, [think, hasFailed]);

  return hasFailed ? () => setFailed(null) : null;
}
