import type { VNode } from "preact";

import { Choice, numberOptions } from "../shell/Choice";
import { useWords } from "../words";

const SIDES = numberOptions([4, 5, 6, 7, 8]);

/** The digits in each cell, by rows from the top. A cell without a value has none. */
export type Cells = string[][];

export function cellsOf(board: string): Cells {
  const rows = board.split("\n").map((row) => row.trim().split(/ +/));
  return rows.map((row) => row.map((cell) => (cell === "." ? "" : cell)));
}

export function textOf(cells: Cells): string {
  return cells.map((row) => row.map((cell) => cell || ".").join(" ")).join("\n");
}

/** A field for each cell of a board. */
export function BoardEditor({
  cells,
  onChange,
}: {
  cells: Cells;
  onChange: (cells: Cells) => void;
}): VNode {
  const words = useWords().square;
  // There is one point more than there are cells, each way.
  const across = (cells[0]?.length ?? 0) + 1;
  const deep = cells.length + 1;

  function resize(pointsAcross: number, pointsDeep: number): void {
    const rowAt = (row: number): string[] =>
      Array.from({ length: pointsAcross - 1 }, (_, column) => cells[row]?.[column] ?? "");
    onChange(Array.from({ length: pointsDeep - 1 }, (_, row) => rowAt(row)));
  }

  return (
    <>
      <p>{words.ownBoardHelp}</p>
      <div class="pair">
        <Choice
          label={words.across}
          value={String(across)}
          options={SIDES}
          onChange={(value) => resize(Number(value), deep)}
        />
        <Choice
          label={words.deep}
          value={String(deep)}
          options={SIDES}
          onChange={(value) => resize(across, Number(value))}
        />
      </div>
      <div class="board-editor" style={{ "--files": across - 1 }}>
        {cells.map((values, row) =>
          values.map((value, column) => (
            <input
              key={`${row} ${column}`}
              inputMode="numeric"
              aria-label={words.cellValue(row + 1, column + 1)}
              value={value}
              onInput={(event) => {
                const digits = event.currentTarget.value.replace(/\D/g, "");
                onChange(cells.with(row, values.with(column, digits)));
              }}
            />
          )),
        )}
      </div>
    </>
  );
}
