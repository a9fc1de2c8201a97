import type { checkers } from "checkers-core";
import type { VNode } from "preact";

import { useWords } from "../words";
import { Disc } from "./Disc";
import { paint, sideName } from "./sides";

interface PlayerCardProps {
  message: checkers.Message;
  color: checkers.Color;
  caption: string;
}

/** The line above or below the board that says who has that side. */
export function PlayerCard({ message, color, caption }: PlayerCardProps): VNode {
  const words = useWords();
  const isToMove = message.outcome === null && message.turn === color;
  const pieces = message.pieces.filter((piece) => piece.color === color).length;
  return (
    <p class={`player ${isToMove ? "to-move" : ""}`}>
      <Disc paint={paint(message, color)} />
      <b>{sideName(message, color, words)}</b>
      <bdi>{caption}</bdi>
      <span class="count">{words.checkers.pieces(pieces)}</span>
    </p>
  );
}
