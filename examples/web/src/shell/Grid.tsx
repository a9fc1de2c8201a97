/** The cells of either game's board, which take taps, drags and keys. */

import type { ComponentChildren, RefObject, VNode } from "preact";
import { useId, useState } from "preact/hooks";

import { useWords } from "../words";
import { useDrag } from "./useDrag";
import { useFallbackFocus } from "./useFallbackFocus";

export interface Cell {
  /** The square or point, such as `c3`. */
  id: string;
  /** What a screen reader says, part by part. */
  label: string[];
  classes: string[];
  /** The name that is printed in its corner. */
  name?: string;
  content?: ComponentChildren;
  /** Whether it has a piece that may be dragged. */
  canDrag: boolean;
}

interface GridProps {
  label: string;
  /** The rows from the top, as they are drawn. */
  rows: Cell[][];
  element: RefObject<HTMLDivElement | null>;
  onChoose: (id: string) => void;
  /** A drag has begun here. */
  onGrab: (id: string) => void;
  onDrop: (from: string, to: string) => void;
  onEscape: () => void;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function cellElement(grid: HTMLElement | null, id: string): HTMLElement | null {
  return grid?.querySelector(`[data-cell="${id}"]`) ?? null;
}

export function Grid(props: GridProps): VNode {
  const { rows, element } = props;
  const words = useWords();
  const helpId = useId();
  const drag = useDrag(props);
  const [focused, setFocused] = useState<string | null>(null);

  // The Tab key stops on one cell only: the last that had the focus, or a piece that can move.
  const cells = rows.flat();
  const tabStop =
    cells.find((cell) => cell.id === focused) ?? cells.find((cell) => cell.canDrag) ?? cells[0];

  useFallbackFocus(() => cellElement(element.current, tabStop?.id ?? ""));

  function press(event: KeyboardEvent, cell: Cell, row: number, column: number): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const neighbour = rows[row + arrow[0]]?.[column + arrow[1]] ?? cell;
      cellElement(element.current, neighbour.id)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      props.onChoose(cell.id);
    } else if (event.key === "Escape") {
      props.onEscape();
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <>
      <div
        ref={element}
        class="grid"
        role="grid"
        aria-label={props.label}
        aria-describedby={helpId}
      >
        {rows.map((cellsOfRow, row) => (
          <div key={row} role="row">
            {cellsOfRow.map((cell, column) => (
              <div
                key={cell.id}
                role="gridcell"
                class={[...cell.classes, cell.canDrag ? "draggable" : ""].join(" ")}
                data-cell={cell.id}
                data-name={cell.name}
                aria-label={cell.label.join(", ")}
                tabIndex={cell === tabStop ? 0 : -1}
                onFocus={() => setFocused(cell.id)}
                onKeyDown={(event) => press(event, cell, row, column)}
                // A click leaves the keyboard where it was, so the arrows still step through a game.
                onMouseDown={(event) => event.preventDefault()}
                onPointerDown={(event) => drag.begin(event, cell.canDrag)}
                onPointerMove={drag.move}
                onPointerUp={drag.end}
                onPointerCancel={drag.cancel}
                onClick={() => drag.wasTap() && props.onChoose(cell.id)}
              >
                {cell.content}
              </div>
            ))}
          </div>
        ))}
      </div>
      <p id={helpId} hidden>
        {words.site.keys}
      </p>
    </>
  );
}
