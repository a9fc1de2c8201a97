/** Shows the last move jump by jump. */

import type { checkers } from "checkers-core";

import { cellElement } from "../shell/Grid";
import { slide, wantsMotion } from "../shell/motion";

export const HOP_MILLIS = 260;

export function animateMove(grid: HTMLElement, move: checkers.LastMove, hopsSeen: number): void {
  if (!wantsMotion()) {
    return;
  }
  const { hops } = move.route;
  const stops = [move.from, ...hops.map((hop) => hop.to)];
  slide(grid, stops.slice(hopsSeen), HOP_MILLIS);

  // Each piece that was taken shows again, until the moment at which it is jumped.
  for (const { square } of move.removed) {
    const hopsToWait = hops.findIndex((hop) => hop.over === square) - hopsSeen;
    const delay = Math.max(hopsToWait + 0.5, 0) * HOP_MILLIS;
    const ghost = cellElement(grid, square)?.querySelector(".ghost");
    ghost?.animate({ opacity: [1, 0] }, { delay, duration: HOP_MILLIS, fill: "backwards" });
  }
}
