/** Puts the package's refusals into words. */

import { type Reason, Refusal } from "checkers-core";

import type { Phrase } from "../words";

/** Why the package refused. Any other exception is a bug, and is thrown on. */
export function reasonOf(error: unknown): Reason {
  if (error instanceof Refusal) {
    return error.reason;
  }
  throw error;
}

export function explainMove(game: "checkers" | "square", reason: Reason): Phrase {
  return (words) => words[game].refusals[reason.kind] ?? words.fault(reason);
}

/** A fault in a text, with its place. */
export function explainFault(reason: Reason): Phrase {
  const { line, column } = reason;
  return (words) => {
    const place = line === null || column === null ? "" : `${words.place(line, column)} `;
    // The package's message begins with the place too.
    const message = reason.message.replace(`${line}:${column}: `, "");
    return place + words.fault({ ...reason, message });
  };
}
