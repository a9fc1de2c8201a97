/** The plain data of checkers. */

import type { Reason } from "./refusal.js";

/** A file and a rank as White sees the board, such as `c3`, in every variant. */
export type Square = string;
export type Color = "white" | "black";
export type Level = "random" | "easy" | "medium" | "hard" | "master";

export interface Piece {
  square: Square;
  color: Color;
  role: "man" | "king";
}

/** All that is needed to draw a game and to move in it. */
export interface Message {
  version: 1;
  rules: string;
  board: {
    files: number;
    ranks: number;
    /** The squares that are played on. File 0 is on White's left, and rank 0 on White's side. */
    squares: { square: Square; name: string; file: number; rank: number }[];
  };
  /** What the players call the sides, such as "Red". */
  sides: Record<Color, string>;
  fen: string;
  pieces: Piece[];
  /** The moves made so far, by both sides. */
  ply: number;
  turn: Color;
  must_capture: boolean;
  /** There are none once the game is over. */
  moves: Move[];
  /** Whether there are more than the 2,048 that are listed. */
  moves_cut: boolean;
  last_move: LastMove | null;
  repetition: { occurrences: number; limit: number; automatic: boolean } | null;
  countdowns: Countdown[];
  /** The draw that may be claimed now. */
  claim: "repetition" | "idle-moves" | "ending" | null;
  outcome: { winner: Color | null; reason: string } | null;
}

export interface Effect {
  from: Square;
  to: Square;
  huff: Square | null;
  captured: Square[];
  crowns: boolean;
}

export interface Move extends Effect {
  routes: Route[];
  /** Whether it has more routes than are listed. */
  routes_cut: boolean;
}

export interface LastMove extends Effect {
  route: Route;
  /** The huffed and captured pieces. */
  removed: Piece[];
}

export interface Route {
  text: string;
  hops: Hop[];
}

export interface Hop {
  to: Square;
  over: Square | null;
  /** The other squares on which a flying king may stop before it goes straight on. */
  also: Square[];
}

/** A limit on moves that is running. */
export interface Countdown {
  reason: "idle-moves" | "ending";
  description: string;
  /** It counts moves by each side. */
  limit: number;
  plies_left: number;
  /** It counts the moves of the side to move. */
  moves_left: number;
  /** Whether the draw needs no claim. */
  automatic: boolean;
}

/** A move as far as it has been clicked. */
export interface Clicks {
  huff: Square | null;
  /** The chosen piece's square, and then each one that it has landed on. */
  path: Square[];
  /** The squares that may be clicked next. */
  next: Square[];
  captured: Square[];
  /** The move to play, if the piece may stop here. */
  text: string | null;
  /** Whether it cannot go on, or was dropped at its end. */
  is_whole: boolean;
}

export interface RulesDescription {
  /** The shortest text for them. */
  rules: string;
  /** The preset that they are, or were built from. */
  preset: string;
  /** The value of every setting of the rules' text, such as `kings: "flying"`. */
  settings: Record<string, string>;
  /** The rules in English sentences. The wording may change. */
  summary: string[];
}

/** A search ends at the first of these. At least one is needed. */
export interface Limits {
  millis?: number;
  /** With this alone, the result is the same on every machine. */
  nodes?: number;
  /** It counts plies, from 1 to 64. */
  depth?: number;
}

/** What a search found. The score is for the side to move, and just one of its forms is not null. */
export interface Analysis {
  /** The best move, and the play that is expected after it. */
  line: [string, ...string[]];
  /** The lead in hundredths of a man. */
  hundredths: number | null;
  plies_to_win: number | null;
  plies_to_loss: number | null;
  depth: number;
  nodes: number;
}

/** What is known of a game in an archive, apart from its moves. */
export interface Header {
  /** Each name with its value, in the order in which they are written. */
  tags: [string, string][];
  /** The names of whoever had each colour. */
  white: string | null;
  black: string | null;
  rules: string;
  /** Whether the game names no rules, and they were worked out. */
  rules_guessed: boolean;
  result: "first-wins" | "second-wins" | "draw" | null;
  /** Whether its main line is legal. */
  is_legal: boolean;
  faults: Reason[];
}

/** The start of a game, or what a move or a set-up leads to. Nodes name each other by index. */
export interface TreeNode {
  parent: number | null;
  /** The node after this one in the same line. */
  next: number | null;
  /** The first node of each alternative to `next`. */
  variations: number[];
  /** The move, or the FEN of a set-up. The start has none. */
  text: string | null;
  /** The number that the move is written with. */
  number: number | null;
  mover: Color | null;
  /** It is false after a move that is illegal or unknown. */
  has_position: boolean;
  /** The marks on the move, such as `!?` or `$14`. */
  marks: string[];
  /** The comment before the first move of a variation. */
  introduction: string;
  comment: string;
}
