import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { ListedGame } from "../computer/work";
import { useWords } from "../words";
import { eventTitle, playersTitle } from "./titles";

const GAMES_AT_A_TIME = 50;

/** Lower case without accents, so that "dvorak" finds Dvořák. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

interface GameListProps {
  games: ListedGame[];
  wanted: string;
  onSearch: (wanted: string) => void;
  onPick: (game: ListedGame) => void;
}

/** The games of an archive, to search and to pick from. */
export function GameList(props: GameListProps): VNode {
  const { games, wanted } = props;
  const words = useWords();
  const [mostShown, setMostShown] = useState(GAMES_AT_A_TIME);

  const rows = useMemo(
    () =>
      games.map((game, index) => {
        const players = `${index + 1}. ${playersTitle(game.header, words)}`;
        const event = eventTitle(game.header);
        return { game, players, event, text: folded(`${players} ${event}`) };
      }),
    [games, words],
  );
  const terms = folded(wanted).split(" ");
  const found = rows.filter(({ text }) => terms.every((term) => text.includes(term)));
  const shown = found.slice(0, mostShown);

  return (
    <>
      <label class="field">
        {words.study.filter}
        <input
          type="search"
          value={wanted}
          onInput={(event) => props.onSearch(event.currentTarget.value)}
        />
      </label>
      <p role="status">{words.study.shown(shown.length, games.length)}</p>
      <ul class="game-list">
        {shown.map(({ game, players, event }) => (
          <li key={players}>
            <button type="button" onClick={() => props.onPick(game)}>
              <b>{players}</b> <bdi>{event}</bdi>{" "}
              {!game.header.is_legal && <i>{words.study.hasFaults}</i>}
            </button>
          </li>
        ))}
      </ul>
      {found.length > shown.length && (
        <button type="button" onClick={() => setMostShown(mostShown + GAMES_AT_A_TIME)}>
          {words.study.more}
        </button>
      )}
    </>
  );
}
