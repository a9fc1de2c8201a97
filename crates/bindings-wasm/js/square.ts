/** The plain data of SQUARE. */

/** A point such as `c3`. A square is named after its lower left point. */
export type Point = string;
export type Seat = "red" | "blue" | "green" | "yellow";
export type Size = "small" | "big";
export type Level = "random" | "easy" | "medium" | "hard";

export interface Options {
  players?: 3 | 4;
  /** A line for each row of cells from the top, with a value or a dot for each cell. */
  board?: string;
  /** By default there is no limit. */
  rounds?: number;
  turn_limit?: number;
  small_only_turns?: number;
  starter?: "rotate" | "red";
  purses?: number[];
  bank?: number;
}

/** All that is needed to draw a match and to move in it. It names no covered piece. */
export interface Message {
  version: 1;
  board: {
    files: number;
    ranks: number;
    /** File 0 and rank 0 are at the lower left. */
    points: { point: Point; file: number; rank: number }[];
    squares: { point: Point; value: number; closed: boolean }[];
  };
  small_only_turns: number;
  turn_limit: number;
  rounds: number | null;
  round: number;
  starter: Seat;
  moves_made: number;
  bank: number;
  /** They are in playing order. */
  seats: Holdings[];
  pieces: Piece[];
  /** It is null once the round is over. */
  turn: Seat | null;
  touched: { touch: string; seat: Seat; size: Size; from: Point | null } | null;
  legal_moves: { move: string; touch: string; size: Size; from: Point | null; to: Point }[];
  last_move: LastMove | null;
  outcome: Outcome | null;
  winning_rows: { seat: Seat; points: Point[] }[];
  match_over: boolean;
}

export interface Holdings {
  seat: Seat;
  purse: number;
  /** The richest has 1, and equal purses share a place. */
  place: number;
  small_reserve: number;
  big_reserve: number;
}

export interface Piece {
  point: Point;
  seat: Seat;
  size: Size;
}

export interface Effect {
  move: string;
  seat: Seat;
  size: Size;
  /** It is null for a piece from the reserve. */
  from: Point | null;
  to: Point;
  /** The owner of the small piece that came to light. */
  uncovered: Seat | null;
  /** The squares that it closed, and their value. */
  closed: Point[];
  fine: number;
}

export interface Payments {
  /** The fine, or all that the mover had. */
  paid: number;
  /** What each winner took. */
  prize: number;
}

export interface LastMove extends Effect, Payments {}

/** What the table saw happen. A client that keeps these has a perfect memory. */
export interface Receipt extends Payments {
  version: 1;
  report: Effect & { version: 1; covered: Seat | null; outcome: Outcome | null };
}

export interface Outcome {
  version: 1;
  kind: "won" | "shared" | "drawn";
  winners: Seat[];
}

/** Some tokens of one colour. */
export interface Tokens {
  color: "yellow" | "green" | "blue" | "red";
  value: number;
  count: number;
}
