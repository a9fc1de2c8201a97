/** Dialogs, which are open for as long as they are drawn. */

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { useWords } from "../words";

interface DialogProps {
  title: string;
  /** The main button. A dialog without one can only be closed. */
  action?: { label: string; run: () => void; isDisabled?: boolean };
  onClose: () => void;
  children?: ComponentChildren;
}

export function Dialog({ title, action, onClose, children }: DialogProps): VNode {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    action?.run();
  }

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={onClose}>
      <form onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <div class="buttons end">
          <button type="button" onClick={onClose}>
            {action ? words.site.cancel : words.site.close}
          </button>
          {action && (
            <button class="main" disabled={action.isDisabled}>
              {action.label}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
