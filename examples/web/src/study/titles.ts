/** The words that name a game of an archive, and its moves. */

import type { checkers } from "checkers-core";

import type { Words } from "../words";

const SIGNS: Record<string, string | undefined> = {
  $1: "!",
  $2: "?",
  $3: "!!",
  $4: "??",
  $5: "!?",
  $6: "?!",
};

/** The values of those tags that the game has. PDN writes question marks for what is not known. */
export function tagValues(header: checkers.Header, names: string[]): string[] {
  const values = names.flatMap((name) => header.tags.find((tag) => tag[0] === name)?.[1] ?? []);
  return values.filter((value) => /[^?.*\s]/.test(value));
}

export function playersTitle(header: checkers.Header, words: Words): string {
  return tagValues(header, ["White", "Black"]).join(" – ") || words.study.unnamed;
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
