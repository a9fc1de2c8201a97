import { useCallback, useRef, useState } from "preact/hooks";

/**
 * State that belongs to one position, such as a selection or a hint. It is `null` again as soon as
 * `owner` is another object, and an answer that comes late for the former one is dropped.
 */
export function useWhile<T>(owner: object): [T | null, (value: T | null) => void] {
  const [state, setState] = useState<{ owner: object; value: T | null } | null>(null);
  const latest = useRef(owner);
  latest.current = owner;
  const setValue = useCallback(
    (value: T | null) => {
      if (owner === latest.current) {
        setState({ owner, value });
      }
    },
    [owner],
  );
  return [state?.owner === owner ? state.value : null, setValue];
}
