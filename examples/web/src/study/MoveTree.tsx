/** A game's moves as a book prints them, with comments and with variations set in. */

import type { checkers } from "checkers-core";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { useWords } from "../words";
import { moveTitle } from "./titles";

interface MoveTreeProps {
  nodes: checkers.TreeNode[];
  current: number;
  first: checkers.Color;
  onChoose: (node: number) => void;
}

export function MoveTree(props: MoveTreeProps): VNode {
  const { nodes, current } = props;
  const words = useWords();
  const box = useRef<HTMLDivElement>(null);

  // Only the box scrolls. If the page did, a phone would lose sight of the board.
  useEffect(() => {
    const top = box.current?.querySelector<HTMLElement>("[aria-current]")?.offsetTop ?? 0;
    box.current?.scrollTo({ top: top - box.current.clientHeight / 2 });
  }, [nodes, current]);

  function comment(key: string, text: string): VNode[] {
    return text === ""
      ? []
      : [
          <bdi key={key} class="comment">
            {text}
          </bdi>,
        ];
  }

  function move(index: number, node: checkers.TreeNode, isApart: boolean): VNode[] {
    const title = moveTitle(node, props.first, isApart);
    return [
      ...comment(`before ${index}`, node.introduction),
      <button
        key={index}
        class={node.has_position ? "" : "illegal"}
        aria-label={node.has_position ? undefined : `${title}, ${words.study.illegal}`}
        aria-current={index === current ? "step" : undefined}
        tabIndex={index === current ? 0 : -1}
        onClick={() => props.onChoose(index)}
      >
        {title}
      </button>,
      ...comment(`after ${index}`, node.comment),
    ];
  }

  /** What follows a node in its line. The alternatives to a move come straight after it. */
  function lineAfter(start: checkers.TreeNode): VNode[] {
    const parts = [];
    let isApart = start.parent === null || start.comment !== "";
    for (let node: checkers.TreeNode | undefined = start; node;) {
      const next: checkers.TreeNode | undefined = nodes[node.next ?? -1];
      if (next && node.next !== null) {
        parts.push(...move(node.next, next, isApart));
      }
      parts.push(...node.variations.flatMap(variation));
      isApart = node.variations.length > 0 || next?.comment !== "";
      node = next;
    }
    return parts;
  }

  function variation(index: number): VNode[] {
    const node = nodes[index];
    if (node === undefined) {
      return [];
    }
    return [
      <div key={`variation ${index}`} class="variation">
        {move(index, node, true)}
        {lineAfter(node)}
      </div>,
    ];
  }

  const [start] = nodes;
  return (
    <div ref={box} class="move-tree" role="group" tabIndex={0} aria-label={words.checkers.moves}>
      {start && comment("start", start.comment)}
      {start && lineAfter(start)}
      {nodes.length === 1 && <p>{words.study.empty}</p>}
    </div>
  );
}
