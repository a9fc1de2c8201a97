/** The two sides, and what they and the game are called. */

import { type checkers, describeRules, presets } from "checkers-core";
import * as v from "valibot";

import type { Words } from "../words";

export const COLOR_SCHEMA = v.picklist(["white", "black"]);

export function other(color: checkers.Color): checkers.Color {
  return color === "white" ? "black" : "white";
}

export function sideName(message: checkers.Message, color: checkers.Color, words: Words): string {
  return words.checkers.sides[message.sides[color]] ?? message.sides[color];
}

/** The class that paints a side's pieces. In the leaflet's game, White's are red. */
export function paint(message: checkers.Message, color: checkers.Color): string {
  return `side-${message.sides[color].toLowerCase()}`;
}

/** A list of games asks this for thousands of them, and most have the same rules. */
const firstMovers = new Map<string, checkers.Color>();

export function firstMover(rules: string): checkers.Color {
  const color =
    firstMovers.get(rules) ?? v.parse(COLOR_SCHEMA, describeRules(rules).settings.first);
  firstMovers.set(rules, color);
  return color;
}

export function gameName(rules: string, words: Words): string {
  const { preset } = describeRules(rules);
  const name = words.checkers.presets[preset] ?? preset;
  return rules === preset ? name : words.checkers.withHouseRules(name);
}

/** Every preset with its name, the leaflet's first. */
export function presetOptions(words: Words): [string, string][] {
  const order = Object.keys(words.checkers.presets);
  const sorted = presets().sort((a, b) => order.indexOf(a) - order.indexOf(b));
  return sorted.map((preset) => [preset, gameName(preset, words)]);
}
