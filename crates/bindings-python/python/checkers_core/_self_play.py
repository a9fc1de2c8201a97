"""Games of the engine against itself."""

from checkers_core._native.checkers import Engine, Game, Opponent, Rules, Weights

_OPENING_PLIES = 6
_SEEDS = 2**64
# The golden ratio in 64 bits, which keeps the games of neighbouring seeds apart.
_SEED_STRIDE = 0x9E3779B97F4A7C15


def self_play(
    rules: Rules | str,
    games: int,
    *,
    seed: int = 0,
    first: int = 0,
    nodes: int = 10_000,
    ply_limit: int = 400,
    weights: Weights | None = None,
) -> list[Game]:
    """Plays games of the engine against itself, each after six random plies.

    The games have the numbers from `first` on, and each depends on the seed and its number alone.
    The engine searches `nodes` positions for a move. Draws are claimed as soon as they may be, and
    a game that reaches `ply_limit` has no outcome.
    """
    if min(games, first, seed, ply_limit) < 0 or nodes < 1:
        raise ValueError(
            "games, first, seed and ply_limit cannot be negative, and nodes is 1 or more"
        )
    engine = Engine(table_mebibytes=1, weights=weights)
    played = []
    for number in range(first, first + games):
        opener = Opponent("random", (seed * _SEED_STRIDE + number) % _SEEDS)
        game = Game(rules)
        engine.clear()
        while game.outcome() is None and game.plies < ply_limit:
            _take_turn(game, opener, engine, nodes)
        played.append(game)
    return played


def _take_turn(game: Game, opener: Opponent, engine: Engine, nodes: int) -> None:
    if game.claimable_draw() is not None:
        game.claim_draw()
    elif game.plies < _OPENING_PLIES and (move := opener.choose(game)):
        game.play(move)
    elif analysis := engine.search(game, nodes=nodes):
        game.play(analysis.best_move)
