import { useEffect, useRef } from "preact/hooks";

/** Gives an element the focus if a button that was pressed by a key is switched off or removed. */
export function useFallbackFocus(fallback: () => HTMLElement | null): void {
  const pressed = useRef<HTMLButtonElement | null>(null);

  useEffect(() => {
    function note({ target }: KeyboardEvent): void {
      pressed.current = target instanceof HTMLButtonElement ? target : null;
    }
    addEventListener("keydown", note);
    return () => removeEventListener("keydown", note);
  }, []);

  useEffect(() => {
    const button = pressed.current;
    const isGone = button !== null && (button.disabled || !button.isConnected);
    if (isGone && (document.activeElement === button || document.activeElement === document.body)) {
      pressed.current = null;
      fallback()?.focus({ preventScroll: true });
    }
  });
}
