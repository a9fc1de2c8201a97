import type { checkers, Game } from "checkers-core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { other, sideName } from "../checkers/sides";
import { ask } from "../computer";
import { useWhile } from "../shell/useWhile";
import { useWords, type Words } from "../words";

/** No search starts until a position has been shown for this long, so none queue up. */
const SETTLING_MILLIS = 200;
/** A lead of fewer hundredths of a man counts as none. */
const LEVEL = 10;
const PLIES_SHOWN = 8;
/** A word joiner after the hyphen keeps a move on one line. */
const UNBROKEN_HYPHEN = "-\u2060";

function verdict(analysis: checkers.Analysis, message: checkers.Message, words: Words): string {
  const mover = sideName(message, message.turn, words);
  const rival = sideName(message, other(message.turn), words);
  const { hundredths, plies_to_win, plies_to_loss } = analysis;
  if (hundredths === null) {
    const moves = Math.ceil((plies_to_win ?? plies_to_loss ?? 0) / 2);
    return words.study.winsIn(plies_to_win === null ? rival : mover, moves);
  }
  if (Math.abs(hundredths) < LEVEL) {
    return words.study.level;
  }
  return words.study.ahead(hundredths > 0 ? mover : rival, Math.abs(hundredths) / 100);
}

/** What the engine thinks of a position. */
export function Opinion({ game, message }: { game: Game; message: checkers.Message }): VNode {
  const words = useWords();
  const [isOn, setIsOn] = useState(true);
  const [answer, setAnswer] = useWhile<checkers.Analysis | "failed">(game);

  useEffect(() => {
    if (!isOn) {
      return;
    }
    const timer = setTimeout(() => {
      ask((work) => work.opinion(game.toJSON())).then(setAnswer, () => setAnswer("failed"));
    }, SETTLING_MILLIS);
    return () => clearTimeout(timer);
  }, [game, isOn, setAnswer]);

  return (
    <section class="opinion">
      <label>
        <input type="checkbox" checked={isOn} onChange={() => setIsOn(!isOn)} />
        {words.study.opinion}
      </label>
      {message.outcome && (
        <p>
          <b>
            {message.outcome.winner
              ? words.checkers.wins(sideName(message, message.outcome.winner, words))
              : words.checkers.drawn}
          </b>{" "}
          {words.checkers.outcomes[message.outcome.reason]}
        </p>
      )}
      {isOn && answer === "failed" && <p>{words.site.computerFailed}</p>}
      {isOn && answer !== null && answer !== "failed" && (
        <p>
          <b>{verdict(answer, message, words)}</b>{" "}
          {words.study.expects(
            answer.line.slice(0, PLIES_SHOWN).join(" ").replaceAll("-", UNBROKEN_HYPHEN),
          )}
        </p>
      )}
    </section>
  );
}
