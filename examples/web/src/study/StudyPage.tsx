/** The page on which a game is stepped through, and other moves are tried. */

import type { checkers, Game, Tree } from "checkers-core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Board } from "../checkers/Board";
import { PlayerCard } from "../checkers/PlayerCard";
import { firstMover, gameName, other } from "../checkers/sides";
import { Exports } from "../sharing/Exports";
import { Dialog } from "../shell/Dialog";
import { explainMove, reasonOf } from "../shell/reasons";
import { Status } from "../shell/Status";
import { useWhile } from "../shell/useWhile";
import { type Phrase, useWords } from "../words";
import { MoveTree } from "./MoveTree";
import { OpenGame } from "./OpenGame";
import { Opinion } from "./Opinion";
import { entryOf } from "./saved";
import { Stepper } from "./Stepper";
import { eventTitle, moveTitle } from "./titles";
import type { Study } from "./useStudy";

/** The game at a node, or at the nearest one before it that has a position. */
function lastKnownGame(tree: Tree, nodes: checkers.TreeNode[], index: number): Game {
  let known = index;
  while (known > 0 && !nodes[known]?.has_position) {
    known = nodes[known]?.parent ?? 0;
  }
  const game = tree.gameAt(known);
  if (game === undefined) {
    throw new Error("a study always has a first position");
  }
  return game;
}

export function StudyPage({ study }: { study: Study }): VNode {
  const { saved, change, waiting } = study;
  const { rules, pdn, bottom } = saved;
  const words = useWords();
  const { header, tree, nodes } = useMemo(() => {
    const entry = entryOf({ rules, pdn });
    const tree = entry.tree();
    return { header: entry.header(), tree, nodes: tree.nodes() };
  }, [rules, pdn]);
  const game = useMemo(() => lastKnownGame(tree, nodes, saved.node), [tree, nodes, saved.node]);
  const message = useMemo(() => game.message(), [game]);
  const [remark, setRemark] = useWhile<Phrase>(game);
  const [isOpening, setIsOpening] = useState(false);

  const node = nodes[saved.node];
  const first = firstMover(header.rules);
  const obstacle: Phrase | null = node?.has_position ? null : (words) => words.study.noPosition;
  const steps = {
    nodes,
    first,
    current: saved.node,
    onChoose: (node: number) => change({ ...saved, node }),
  };

  function play(text: string): void {
    try {
      const edited = entryOf(saved).tree();
      const reached = edited.play(saved.node, text);
      const isNew = edited.nodes().length > nodes.length;
      change({ ...saved, node: reached, ...(isNew && { pdn: edited.pdn(), isEdited: true }) });
    } catch (error) {
      setRemark(explainMove("checkers", reasonOf(error)));
    }
  }

  const giveUpEdits = (): void => change({ ...saved, isEdited: false });
  return (
    <div class="layout">
      <div class="table">
        <PlayerCard message={message} color={other(bottom)} caption={header[other(bottom)] ?? ""} />
        <Board
          game={game}
          message={message}
          bottom={bottom}
          hint={[]}
          obstacle={obstacle}
          onMove={play}
          onRemark={setRemark}
        />
        <PlayerCard message={message} color={bottom} caption={header[bottom] ?? ""} />
      </div>
      <div class="panel">
        <Stepper {...steps} />
        <Status remark={remark ?? obstacle}>
          <p class="headline">
            {node?.text ? moveTitle(node, first, true) : words.study.startPosition}
          </p>
          <p class="unseen">{node?.comment}</p>
        </Status>
        <h2>
          {gameName(header.rules, words)} <bdi class="event">{eventTitle(header)}</bdi>
        </h2>
        <p class="aside" role="note" aria-live="polite">
          {study.remark?.(words)}
        </p>
        <MoveTree {...steps} />
        <Opinion game={game} message={message} />
        <div class="buttons">
          <button class="main" onClick={() => setIsOpening(true)}>
            {words.study.open}
          </button>
          <button onClick={() => change({ ...saved, bottom: other(bottom) })}>
            {words.checkers.flip}
          </button>
          <Exports source={() => saved} onDownload={giveUpEdits} />
        </div>
        <input class="fen" readOnly aria-label="FEN" value={message.fen} />
      </div>
      {isOpening && <OpenGame study={study} onClose={() => setIsOpening(false)} />}
      {waiting !== null && saved.isEdited && (
        <Dialog
          title={words.study.confirmReplace}
          action={{ label: words.study.replace, run: giveUpEdits }}
          onClose={study.dropWaiting}
        />
      )}
    </div>
  );
}
