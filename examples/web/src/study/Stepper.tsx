import type { checkers } from "checkers-core";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { useWords } from "../words";
import { moveTitle } from "./titles";

interface StepperProps {
  nodes: checkers.TreeNode[];
  current: number;
  first: checkers.Color;
  onChoose: (node: number) => void;
}

function endOfLine(nodes: checkers.TreeNode[], from: number): number {
  let end = from;
  for (let next = nodes[end]?.next; typeof next === "number"; next = nodes[end]?.next) {
    end = next;
  }
  return end;
}

/** The buttons and the keys that step through a game, and into the variations from here. */
export function Stepper({ nodes, current, first, onChoose }: StepperProps): VNode {
  const words = useWords().study;
  const node = nodes[current];
  const steps = [
    { key: "Home", label: words.first, icon: "M5 5v14M19 5 9 12l10 7", to: 0 },
    { key: "ArrowLeft", label: words.back, icon: "M16 5 6 12l10 7", to: node?.parent ?? current },
    { key: "ArrowRight", label: words.forward, icon: "m8 5 10 7-10 7", to: node?.next ?? current },
    {
      key: "End",
      label: words.last,
      icon: "M19 5v14M5 5l10 7-10 7",
      to: endOfLine(nodes, current),
    },
  ];

  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const isTaken = (event.target as Element).closest("dialog, .fen, [role=grid]");
      const step = steps.find(({ key }) => key === event.key);
      if (step && !isTaken && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        onChoose(step.to);
      }
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  });

  return (
    <>
      <div class="buttons stepper">
        {steps.map(({ key, label, icon, to }) => (
          <button
            key={key}
            aria-label={label}
            aria-disabled={to === current}
            aria-keyshortcuts={key}
            onClick={() => onChoose(to)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
      {node !== undefined && node.variations.length > 0 && (
        <div class="buttons" role="group" aria-label={words.variations}>
          {node.variations.map((index) => (
            <button key={index} onClick={() => onChoose(index)}>
              {nodes[index] && moveTitle(nodes[index], first, true)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
