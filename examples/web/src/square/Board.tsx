/** SQUARE's board. It is drawn from the message alone, which names no covered piece. */

import type { square } from "checkers-core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { type Cell, cellElement, Grid } from "../shell/Grid";
import { slide, wantsMotion } from "../shell/motion";
import { useWords, type Words } from "../words";
import { Lines } from "./Lines";
import { Pawn } from "./Pawn";
import type { Selection } from "./useSelection";

const MOVE_MILLIS = 400;

interface BoardProps {
  message: square.Message;
  /** It is null unless a person may move. */
  selection: Selection | null;
  hint: square.Point[];
  /** A cell was chosen while nobody may move. */
  onObstacle: () => void;
}

type Place = square.Message["board"]["points"][number];
type Mark = Exclude<keyof Words["square"]["cell"], "corner">;

/** What a screen reader says of the squares that have a corner on a point. */
function cornerLabels({ board }: square.Message, { file, rank }: Place, words: Words): string[] {
  const touches = (corner: Place): boolean =>
    [0, 1].includes(file - corner.file) && [0, 1].includes(rank - corner.rank);
  const names = board.points.filter(touches).map(({ point }) => point);
  const around = board.squares.filter(({ point }) => names.includes(point));
  return around.map(({ value, closed }) => words.square.cell.corner(value, closed));
}

function cellOf(place: Place, { message, selection, hint }: BoardProps, words: Words): Cell {
  const { point } = place;
  const piece = message.pieces.find((piece) => piece.point === point);
  const last = message.last_move;
  const possibleMarks: [Mark, boolean | undefined][] = [
    ["held", selection?.touch === `^${point}`],
    ["target", selection?.targets.includes(point)],
    ["lastMove", last?.from === point || last?.to === point],
    ["winning", message.winning_rows.some((row) => row.points.includes(point))],
    ["hint", hint.includes(point)],
  ];
  const marks = possibleMarks.filter(([, applies]) => applies).map(([mark]) => mark);
  const occupant = piece
    ? words.square.piece(words.square.seats[piece.seat], piece.size === "big")
    : words.square.cell.empty;
  return {
    id: point,
    label: [
      point,
      occupant,
      ...marks.map((mark) => words.square.cell[mark]),
      ...cornerLabels(message, place, words),
    ],
    classes: [...marks, piece ? "occupied" : ""],
    canDrag: selection !== null && piece?.seat === message.turn,
    content: piece && <Pawn seat={piece.seat} size={piece.size} />,
  };
}

/** A piece from the reserve comes down from above, which is how a big one is seen to cover. */
function animateMove(grid: HTMLElement, { from, to }: square.LastMove): void {
  if (from === null) {
    const piece = cellElement(grid, to)?.querySelector(".piece");
    piece?.animate(
      { scale: [1.8, 1], opacity: [0.3, 1] },
      { duration: MOVE_MILLIS, easing: "ease-in" },
    );
  } else {
    slide(grid, [from, to], MOVE_MILLIS);
  }
}

export function Board(props: BoardProps): VNode {
  const { message, selection } = props;
  const { files, ranks, points } = message.board;
  const words = useWords();
  const grid = useRef<HTMLDivElement>(null);
  const shown = useRef({ moves: message.moves_made, droppedOn: "" });

  useLayoutEffect(() => {
    const last = message.last_move;
    const isNew = message.moves_made === shown.current.moves + 1;
    if (grid.current && last && isNew && last.to !== shown.current.droppedOn && wantsMotion()) {
      animateMove(grid.current, last);
    }
    shown.current = { moves: message.moves_made, droppedOn: "" };
  }, [message]);

  function drop(from: square.Point, to: square.Point): void {
    // If the piece could not be picked up, the small one from the reserve must not land instead.
    if (selection?.touch === `^${from}`) {
      shown.current.droppedOn = to;
      selection.moveTo(to);
    }
  }

  const rows = [];
  for (let rank = ranks - 1; rank >= 0; rank -= 1) {
    const row = points.filter((place) => place.rank === rank).sort((a, b) => a.file - b.file);
    rows.push(row.map((place) => cellOf(place, props, words)));
  }
  return (
    <div class="board square" style={{ "--files": files, "--ranks": ranks }}>
      <Lines message={message} />
      <Grid
        label={words.square.board}
        rows={rows}
        element={grid}
        onChoose={selection?.choose ?? props.onObstacle}
        onGrab={(point) => selection?.pick(`^${point}`)}
        onDrop={drop}
        onEscape={() => selection?.clear()}
      />
    </div>
  );
}
