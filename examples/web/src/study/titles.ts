/** The words that name a game of an archive, and its moves. */

import type { checkers } from "checkers-core";

import { firstMover } from "../checkers/sides";
import type { Words } from "../words";

const SIGNS: Record<string, string | undefined> = {
  $1: "!",
  $2: "?",
  $3: "!!",
  $4: "??",
  $5: "!?",
  $6: "?!",
};

/** PDN writes question marks for what is not known. */
function isKnown(value: string): boolean {
  return /[^?.*\s]/.test(value);
}

/** The values of those tags that the game has. */
function tagValues(header: checkers.Header, names: string[]): string[] {
  const values = names.flatMap((name) => header.tags.find((tag) => tag[0] === name)?.[1] ?? []);
  return values.filter(isKnown);
}

export function playersTitle(header: checkers.Header, words: Words): string {
  // PDN's result scores the first mover first, so the names have that order too.
  const colors =
    firstMover(header.rules) === "white"
      ? (["white", "black"] as const)
      : (["black", "white"] as const);
  const names = colors.map((color) => header[color] ?? "?");
  return names.some(isKnown) ? names.join(" – ") : words.study.unnamed;
}

export function eventTitle(header: checkers.Header): string {
  return tagValues(header, ["Event", "Date", "Result"]).join(", ");
}

/** A move with its marks. The second mover's has a number only if `isApart`. */
export function moveTitle(
  node: checkers.TreeNode,
  first: checkers.Color,
  isApart: boolean,
): string {
  const marks = node.marks.map((mark) => SIGNS[mark] ?? (mark.startsWith("$") ? ` ${mark}` : mark));
  const text = `${node.text ?? ""}${marks.join("")}`;
  if (node.number === null) {
    return text;
  }
  if (node.mover === first) {
    return `${node.number}. ${text}`;
  }
  return isApart ? `${node.number}… ${text}` : text;
}
