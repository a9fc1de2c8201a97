"""Random games in step with pydraughts and OpenSpiel. docs/python.md explains the differences."""

import random

import draughts
import pyspiel
import pytest

from checkers_core import Game, Position

PYDRAUGHTS_VARIANTS = {
    "international": "standard",
    "english": "english",
    "italian": "italian",
    "russian": "russian",
    "brazilian": "brazilian",
    "turkish": "turkish",
    "frisian": "frisian",
    "frysk": "frysk!",
    "antidraughts": "antidraughts",
    "breakthrough": "breakthrough",
}
GAMES = 3
MAX_PLIES = 150


def effect(move):
    """pydraughts lists every route of a capture, and we list the routes with one effect once."""
    return move.steps_move[0], move.steps_move[-1], frozenset(move.captures)


def passes_a_piece(move, position):
    """Whether a Turkish move that takes nothing slides through a piece, as pydraughts allows."""
    low, high = sorted(number - 1 for number in (move.steps_move[0], move.steps_move[-1]))
    step = 1 if low // 8 == high // 8 else 8
    between = {
        f"{'abcdefgh'[index % 8]}{index // 8 + 1}" for index in range(low + step, high, step)
    }
    return not move.captures and bool(between & position.pieces().keys())


@pytest.mark.parametrize("variant", PYDRAUGHTS_VARIANTS)
def test_pydraughts_reaches_the_same_positions(variant):
    rng = random.Random(1)
    plies = 0
    for _ in range(GAMES):
        game = Game(variant)
        board = draughts.Board(PYDRAUGHTS_VARIANTS[variant])
        while game.outcome() is None and game.plies < MAX_PLIES:
            theirs = board.legal_moves()
            if variant == "turkish":
                theirs = [move for move in theirs if not passes_a_piece(move, game.position)]
            ours = game.legal_moves()
            assert len(set(map(effect, theirs))) == len(ours), game
            chosen = rng.choice(theirs)
            board.push(chosen)
            reached = Position(variant, board.fen).pieces()
            matching = [move for move in ours if game.position.after(move).pieces() == reached]
            assert matching, (game, chosen.pdn_move)
            game.play(matching[0])
        plies += game.plies
        if game.outcome() is not None and game.outcome().winner is not None:
            assert board.is_over(), game
    assert plies > 20 * GAMES


def spiel_routes(state):
    """Each whole move of OpenSpiel, where one jump is one action, with the state after it."""
    routes = {}
    for action in state.legal_actions():
        text = state.action_to_string(action)
        child = state.child(action)
        if child.is_terminal() or child.current_player() != state.current_player():
            routes[(text[:2], text[2:])] = child
        else:
            routes |= {(text[:2], *rest): end for rest, end in spiel_routes(child).items()}
    return routes


def test_openspiel_has_the_same_moves_in_english():
    rng = random.Random(1)
    decided = 0
    for _ in range(200):
        # OpenSpiel starts with the side at the bottom.
        game = Game("english,first=white,notation=algebraic,repetitions=none,idle-moves=none")
        state = pyspiel.load_game("checkers").new_initial_state()
        while not state.is_terminal():
            routes = spiel_routes(state)
            moves = {
                route: game.position.parse_move(
                    ("-" if not game.position.can_capture() else "x").join(route)
                )
                for route in routes
            }
            assert set(moves.values()) == set(game.legal_moves()), game
            route = rng.choice(sorted(routes))
            game.play(moves[route])
            state = routes[route]
        if state.returns() != [0, 0]:
            assert game.outcome().winner == ("white" if state.returns()[0] > 0 else "black")
            decided += 1
    assert decided > 50
