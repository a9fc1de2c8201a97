/** Lets a piece follow the pointer from its cell to another. */

import { useRef } from "preact/hooks";

/** A pointer that moves fewer pixels than this has tapped. */
const SLACK = 8;

interface Press {
  cell: HTMLElement;
  x: number;
  y: number;
  isDrag: boolean;
}

interface Drag {
  begin: (event: PointerEvent, canDrag: boolean) => void;
  move: (event: PointerEvent) => void;
  end: (event: PointerEvent) => void;
  cancel: () => void;
  /** Whether the click that has just come was a tap, and not the end of a drag. */
  wasTap: () => boolean;
}

export function useDrag(handlers: {
  onGrab: (id: string) => void;
  onDrop: (from: string, to: string) => void;
}): Drag {
  const press = useRef<Press | null>(null);
  const hasJustDragged = useRef(false);

  function begin(event: PointerEvent, canDrag: boolean): void {
    if (canDrag && event.button === 0 && event.isPrimary) {
      const cell = event.currentTarget as HTMLElement;
      cell.setPointerCapture(event.pointerId);
      press.current = { cell, x: event.clientX, y: event.clientY, isDrag: false };
    }
  }

  function move(event: PointerEvent): void {
    const current = press.current;
    if (current === null) {
      return;
    }
    const across = event.clientX - current.x;
    const down = event.clientY - current.y;
    if (!current.isDrag && Math.hypot(across, down) >= SLACK) {
      current.isDrag = true;
      handlers.onGrab(current.cell.dataset.cell ?? "");
    }
    if (current.isDrag) {
      current.cell.style.setProperty("--drag", `${across}px ${down}px`);
    }
  }

  function cancel(): void {
    press.current?.cell.style.removeProperty("--drag");
    press.current = null;
  }

  function end(event: PointerEvent): void {
    const current = press.current;
    cancel();
    if (!current?.isDrag) {
      return;
    }
    hasJustDragged.current = true;
    // A click follows a mouse's drag at once, and never follows a finger's.
    setTimeout(() => (hasJustDragged.current = false));
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const target = under?.closest<HTMLElement>("[data-cell]");
    if (target && target !== current.cell) {
      handlers.onDrop(current.cell.dataset.cell ?? "", target.dataset.cell ?? "");
    }
  }

  return { begin, move, end, cancel, wasTap: () => !hasJustDragged.current };
}
