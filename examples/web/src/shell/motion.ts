/** What the two boards' animations share. */

import { cellElement } from "./Grid";

export function wantsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Waits so that a person can follow the game, unless they have asked for no motion. */
export function pause(millis: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, wantsMotion() ? millis : 0));
}

/** Slides the piece on the last of these cells there from the first, by way of the others. */
export function slide(grid: HTMLElement, cells: string[], millisEach: number): void {
  const elements = cells.flatMap((id) => cellElement(grid, id) ?? []);
  const last = elements.at(-1);
  if (last === undefined || elements.length < 2) {
    return;
  }
  const frames = elements.map((cell) => ({
    translate: `${cell.offsetLeft - last.offsetLeft}px ${cell.offsetTop - last.offsetTop}px`,
    zIndex: 4,
    easing: "ease-in-out",
  }));
  last.querySelector(".piece")?.animate(frames, millisEach * (frames.length - 1));
}

/** Brings the board into view. It waits for a dialog to close, which scrolls back to its button. */
export function scrollToBoard(): void {
  requestAnimationFrame(() => scrollTo(0, 0));
}
