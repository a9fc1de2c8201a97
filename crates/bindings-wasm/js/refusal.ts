/** Why something was refused. */
export interface Reason {
  subject: "argument" | "rules" | "fen" | "board" | "move" | "pdn" | "stored" | "weights";
  /** The name of the Rust error's kind, such as `must-capture`. Later releases may add kinds. */
  kind: string;
  /** It is in English, and may repeat the input, so put it into a page as text. */
  message: string;
  /** The squares or points to highlight. */
  squares: string[];
  /** The moves that ambiguous text could mean, or of which one must be made. */
  candidates: string[];
  /** Where the fault is in a text. Both count from 1. */
  line: number | null;
  column: number | null;
}

/** The exception for all bad input. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** This is plain data, so it can be sent to a client or out of a worker. */
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason.message);
    this.reason = reason;
  }
}
