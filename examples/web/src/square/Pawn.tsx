import type { square } from "checkers-core";
import type { VNode } from "preact";

/** Each seat has a sign, so that colour is not all that tells them apart. */
const SIGNS: Record<square.Seat, string> = {
  red: "M0 22C-34 0-20-28 0-11 20-28 34 0 0 22Z",
  blue: "M0-24 22 15h-44Z",
  green: "M0-24 21 0 0 24-21 0Z",
  yellow: "M0-25 7-9l17 1-13 12 4 17L0 12l-15 9 4-17-13-12 17-1Z",
};

export function Pawn({ seat, size }: { seat: square.Seat; size: square.Size }): VNode {
  return (
    <svg class={`piece pawn ${seat} ${size}`} viewBox="-50 -50 100 100" aria-hidden="true">
      <g transform={size === "big" ? undefined : "scale(0.6)"}>
        <circle class="edge" cy="4" r="41" />
        <circle class="face" cy="-2" r="41" />
        {size === "big" && <circle class="ring" cy="-2" r="33" />}
        <path class="sign" transform="translate(0 -2)" d={SIGNS[seat]} />
      </g>
    </svg>
  );
}
