import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { useWords } from "../words";

interface ScoreSheetProps {
  moves: string[];
  /** It returns whether the move was played. */
  onTyped: (text: string) => boolean;
}

/** The moves so far, and a field for the next. */
export function ScoreSheet({ moves, onTyped }: ScoreSheetProps): VNode {
  const words = useWords().checkers;
  const [typed, setTyped] = useState("");
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [moves.length]);

  function submit(event: Event): void {
    event.preventDefault();
    if (onTyped(typed.trim())) {
      setTyped("");
    }
  }

  const rows = [];
  for (let ply = 0; ply < moves.length; ply += 2) {
    rows.push(
      <li key={ply}>
        <span>{moves[ply]}</span> <span>{moves[ply + 1]}</span>
      </li>,
    );
  }
  return (
    <section>
      <h2>{words.moves}</h2>
      {rows.length > 0 && (
        <ol ref={list} class="score-sheet" tabIndex={0} aria-label={words.moves}>
          {rows}
        </ol>
      )}
      <form class="typed" onSubmit={submit}>
        <input
          aria-label={words.typeMove}
          placeholder={words.typeMove}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button>{words.play}</button>
      </form>
    </section>
  );
}
