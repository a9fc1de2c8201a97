import type { checkers } from "checkers-core";
import type { VNode } from "preact";

import { useWords } from "../words";
import { Choice } from "./Choice";
import { MAX_NAME_LENGTH, type Player } from "./players";

interface PlayerFieldsProps<Level> {
  side: string;
  levels: readonly Level[];
  /** It is null if the seat is empty. */
  player: Player<Level> | null;
  onChange: (player: Player<Level>) => void;
  /** The seat may be left empty if this is given. */
  onEmpty?: (() => void) | undefined;
}

/** The part of a form that seats one player. */
export function PlayerFields<Level extends checkers.Level>(props: PlayerFieldsProps<Level>): VNode {
  const { side, levels, player, onChange, onEmpty } = props;
  const words = useWords();
  const options: [string, string][] = [["person", words.players.person]];
  for (const level of levels) {
    options.push([level, words.players.levels[level]]);
  }
  if (onEmpty) {
    options.push(["nobody", words.square.nobody]);
  }

  function choose(value: string): void {
    if (value === "nobody") {
      onEmpty?.();
    } else {
      onChange({
        level: levels.find((level) => level === value) ?? null,
        name: player?.name ?? "",
      });
    }
  }

  return (
    <div class="pair">
      <Choice
        label={side}
        value={player === null ? "nobody" : (player.level ?? "person")}
        options={options}
        onChange={choose}
      />
      {player?.level === null && (
        <label class="field">
          {words.players.name(side)}
          <input
            value={player.name}
            maxLength={MAX_NAME_LENGTH}
            onInput={(event) => onChange({ level: null, name: event.currentTarget.value })}
          />
        </label>
      )}
    </div>
  );
}
