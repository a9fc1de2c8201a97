/** Everything that takes long enough to freeze a page. It runs in the worker. */

import { type checkers, Game, loadWeights, Match, readPdn, type square } from "checkers-core";

const HINT_NODES = 300_000;
const OPINION_MILLIS = 400;
const DRAW_NODES = 20_000;

export interface ListedGame {
  header: checkers.Header;
  pdn: string;
}

/** Does some work on a game, for which it first fetches the weights. */
async function withWeights<T>(form: object, work: (game: Game) => T): Promise<T> {
  using game = Game.fromJSON(form);
  await loadWeights(game.message().rules);
  return work(game);
}

export const work = {
  async checkersMove(
    form: object,
    level: checkers.Level,
    seed: number,
  ): Promise<string | undefined> {
    if (level === "master") {
      return withWeights(form, (game) => game.choose(level, seed));
    }
    using game = Game.fromJSON(form);
    return game.choose(level, seed);
  },

  hint(form: object): Promise<checkers.Analysis | null> {
    return withWeights(form, (game) => game.search({ nodes: HINT_NODES }));
  },

  opinion(form: object): Promise<checkers.Analysis | null> {
    return withWeights(form, (game) => game.search({ millis: OPINION_MILLIS }));
  },

  /** Whether a short search finds this side no better off than the other. */
  wantsDraw(form: object, side: checkers.Color): Promise<boolean> {
    return withWeights(form, (game) => {
      const analysis = game.search({ nodes: DRAW_NODES });
      if (analysis === null) {
        return false;
      }
      const lead = analysis.hundredths ?? (analysis.plies_to_win === null ? -1 : 1);
      return side === game.message().turn ? lead <= 0 : lead >= 0;
    });
  },

  squareMove(form: object, level: square.Level, seed: number): string | undefined {
    using match = Match.fromJSON(form);
    return match.choose(level, seed);
  },

  listGames(pdn: string | Uint8Array, rules: string | undefined): ListedGame[] {
    const games = [];
    for (using entry of readPdn(pdn, rules)) {
      games.push({ header: entry.header(), pdn: entry.pdn() });
    }
    return games;
  },
};

export type Work = typeof work;
