/** The dialog that chooses the rules and the players. */

import { describeRules, Game } from "checkers-core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Choice } from "../shell/Choice";
import { Dialog } from "../shell/Dialog";
import { PlayerFields } from "../shell/PlayerFields";
import { explainFault, reasonOf } from "../shell/reasons";
import { type Phrase, useWords } from "../words";
import { HouseRules } from "./HouseRules";
import { RulesInWords } from "./RulesInWords";
import { LEVELS, newGame, type SavedGame } from "./saved";
import { firstMover, other, presetOptions, sideName } from "./sides";

interface Draft {
  preset: string;
  /** The house rules, by the keys of the rules' text. */
  changes: Record<string, string>;
}

function draftOf(rules: string): Draft {
  const [preset = "", ...settings] = rules.split(",");
  return { preset, changes: Object.fromEntries(settings.map((setting) => setting.split("="))) };
}

/** The rules of a draft, or else its preset's with the reason why the draft cannot be played. */
function check({ preset, changes }: Draft): { rules: string; fault: Phrase | null } {
  const settings = Object.entries(changes).map(([key, value]) => `${key}=${value}`);
  try {
    return { rules: describeRules([preset, ...settings].join(",")).rules, fault: null };
  } catch (error) {
    return { rules: preset, fault: explainFault(reasonOf(error)) };
  }
}

interface NewGameProps {
  current: SavedGame;
  onStart: (saved: SavedGame) => void;
  onClose: () => void;
}

export function NewGame({ current, onStart, onClose }: NewGameProps): VNode {
  const words = useWords();
  const before = useMemo(() => current.game.message(), [current]);
  const [draft, setDraft] = useState(() => draftOf(before.rules));
  // Whoever moved first still does so in a game in which the other colour starts.
  const [first, setFirst] = useState(() => current.players[firstMover(before.rules)]);
  const [second, setSecond] = useState(() => current.players[other(firstMover(before.rules))]);

  const { rules, fault } = check(draft);
  const opening = useMemo(() => new Game(rules).message(), [rules]);

  function start(): void {
    const players =
      opening.turn === "white" ? { white: first, black: second } : { white: second, black: first };
    onStart(newGame(rules, players));
  }

  return (
    <Dialog
      title={words.checkers.newGame}
      action={{ label: words.site.start, run: start, isDisabled: fault !== null }}
      onClose={onClose}
    >
      <Choice
        label={words.checkers.game}
        value={draft.preset}
        options={presetOptions(words)}
        onChange={(preset) => setDraft({ preset, changes: {} })}
      />
      <PlayerFields
        side={sideName(opening, opening.turn, words)}
        levels={LEVELS}
        player={first}
        onChange={setFirst}
      />
      <PlayerFields
        side={sideName(opening, other(opening.turn), words)}
        levels={LEVELS}
        player={second}
        onChange={setSecond}
      />
      <details>
        <summary>{words.checkers.houseRules}</summary>
        <HouseRules
          settings={{ ...describeRules(rules).settings, ...draft.changes }}
          onChange={(key, value) =>
            setDraft({ ...draft, changes: { ...draft.changes, [key]: value } })
          }
        />
      </details>
      {fault === null && (
        <details>
          <summary>{words.site.rules}</summary>
          <RulesInWords rules={rules} />
        </details>
      )}
      {before.ply > 0 && before.outcome === null && <p>{words.checkers.replacesGame}</p>}
      <p class="remark pinned" role="alert">
        {fault?.(words)}
      </p>
    </Dialog>
  );
}
