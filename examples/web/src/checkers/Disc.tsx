import type { VNode } from "preact";

/** A checker. The lighter side's has a ring, so that colour is not all that tells them apart. */
export function Disc(props: { paint: string; isKing?: boolean; isGhost?: boolean }): VNode {
  return (
    <svg
      class={`${props.isGhost ? "ghost" : "piece"} disc ${props.paint}`}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <circle class="edge" cx="50" cy="54" r="38" />
      <circle class="face" cx="50" cy="49" r="38" />
      <circle class="ring" cx="50" cy="49" r={props.isKing ? 31 : 23} />
      {props.isKing && <path class="crown" d="M32 62 28 37l13 10 9-16 9 16 13-10-4 25Z" />}
    </svg>
  );
}
