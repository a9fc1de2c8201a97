/** What each square of the board shows and says. */

import type { checkers } from "checkers-core";

import type { Cell } from "../shell/Grid";
import type { Words } from "../words";
import { Disc } from "./Disc";
import { paint, sideName } from "./sides";

export interface Scene {
  message: checkers.Message;
  /** It is null unless a person may move. */
  clicks: checkers.Clicks | null;
  hint: checkers.Square[];
  /** The squares that a refusal points to. */
  faulty: checkers.Square[];
}

type Mark = keyof Words["checkers"]["cell"];

/** A piece that is in the middle of a capture is drawn where it has got to. */
function pieceOn(square: checkers.Square, { message, clicks }: Scene): checkers.Piece | undefined {
  const path = clicks?.path ?? [];
  const standsOn = (piece: checkers.Piece): checkers.Square | undefined =>
    piece.square === path[0] ? path.at(-1) : piece.square;
  const here = message.pieces.filter((piece) => standsOn(piece) === square);
  // Where pieces leave at once, it may have landed on one that it has taken.
  return here.find((piece) => piece.color === message.turn) ?? here[0];
}

function marksOfClicks(
  square: checkers.Square,
  piece: checkers.Piece | undefined,
  scene: Scene,
): Mark[] {
  const { message, clicks } = scene;
  if (clicks === null) {
    return [];
  }
  if (clicks.path.at(-1) === square) {
    return ["held"];
  }
  if (clicks.next.includes(square)) {
    if (clicks.path.length > 0) {
      return ["target"];
    }
    if (piece?.color !== message.turn) {
      return ["huffable"];
    }
    return [message.must_capture ? "mustCapture" : "movable"];
  }
  return clicks.huff === square || clicks.captured.includes(square) ? ["taken"] : [];
}

function playedCell(square: checkers.Square, name: string, scene: Scene, words: Words): Cell {
  const { message } = scene;
  const piece = pieceOn(square, scene);
  const last = message.last_move;
  const removed = last?.removed.find((piece) => piece.square === square);

  const marks = marksOfClicks(square, piece, scene);
  if (last?.from === square || last?.route.hops.some((hop) => hop.to === square)) {
    marks.push("lastMove");
  }
  if (scene.hint.includes(square)) {
    marks.push("hint");
  }
  const occupant = piece
    ? words.checkers.piece(sideName(message, piece.color, words), piece.role === "king")
    : words.checkers.cell.empty;
  return {
    id: square,
    name,
    label: [name, occupant, ...marks.map((mark) => words.checkers.cell[mark])],
    classes: ["played", ...marks, scene.faulty.includes(square) ? "faulty" : ""],
    canDrag: scene.clicks !== null && piece?.color === message.turn,
    content: (
      <>
        {removed && (
          <Disc paint={paint(message, removed.color)} isKing={removed.role === "king"} isGhost />
        )}
        {piece && <Disc paint={paint(message, piece.color)} isKing={piece.role === "king"} />}
      </>
    ),
  };
}

/** The rows from the top, as they are seen from one side. */
export function rowsOf(scene: Scene, bottom: checkers.Color, words: Words): Cell[][] {
  const { files, ranks, squares } = scene.message.board;
  const rows = [];
  for (let rank = ranks - 1; rank >= 0; rank -= 1) {
    const row: Cell[] = [];
    for (let file = 0; file < files; file += 1) {
      const played = squares.find((square) => square.file === file && square.rank === rank);
      if (played) {
        row.push(playedCell(played.square, played.name, scene, words));
      } else {
        const id = `${"abcdefghijkl".charAt(file)}${rank + 1}`;
        row.push({ id, label: [words.checkers.cell.unplayed], classes: [], canDrag: false });
      }
    }
    rows.push(bottom === "white" ? row : row.reverse());
  }
  return bottom === "white" ? rows : rows.reverse();
}
