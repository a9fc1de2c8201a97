"""Times random games from Python, beside kish and OpenSpiel in the same run.

    pip install crates/bindings-python kish open_spiel
    python benches/python/speed.py

Each row plays the peer's own game. Rounds of the two alternate, and the best of each counts.
"""

import importlib
import random
import time
from collections.abc import Callable
from typing import Any

import numpy as np

import checkers_core

kish: Any = importlib.import_module("kish")
pyspiel: Any = importlib.import_module("pyspiel")

ROUNDS = 7
SECONDS_PER_ROUND = 0.5
PLY_LIMIT = 200
BATCH_GAMES = 4096

# A piece of work, which returns the plies or the steps that it has played.
Work = Callable[[], int]


def our_game(variant: str) -> Work:
    rules = checkers_core.Rules(variant)

    def play() -> int:
        game = checkers_core.Game(rules)
        for ply in range(PLY_LIMIT):
            moves = game.legal_moves()
            if not moves:
                return ply
            game.play(random.choice(moves))
        return PLY_LIMIT

    return play


def kish_game() -> int:
    """Its Board keeps no history and no draws, which makes it quicker than its Game."""
    board = kish.Board()
    for ply in range(PLY_LIMIT):
        actions = board.actions()
        if not actions:
            return ply
        board = board.apply(random.choice(actions))
    return PLY_LIMIT


def kish_game_with_history() -> int:
    game = kish.Game()
    for ply in range(PLY_LIMIT):
        actions = game.actions()
        if not actions:
            return ply
        game.make_move(random.choice(actions))
    return PLY_LIMIT


def openspiel_game() -> Work:
    """Each jump of a capture counts as a ply here, which is in its favour."""
    rules = pyspiel.load_game("checkers")

    def play() -> int:
        state = rules.new_initial_state()
        for ply in range(PLY_LIMIT):
            actions = state.legal_actions()
            if not actions:
                return ply
            state.apply_action(random.choice(actions))
        return PLY_LIMIT

    return play


def our_batch(dtype: type[np.generic]) -> Work:
    batch = checkers_core.Batch("english", BATCH_GAMES, ply_limit=PLY_LIMIT)
    buffers = batch.buffers(dtype)
    # Drawing fresh numbers would take longer than the step, so each step uses a slice of these.
    noise = np.random.default_rng(1).integers(
        1, 256, (2 * BATCH_GAMES, batch.space.actions), np.uint8
    )

    def step() -> int:
        first = random.randrange(BATCH_GAMES)
        ranked = noise[first : first + BATCH_GAMES] * buffers.masks.view(np.uint8)
        batch.step(ranked.argmax(axis=1), buffers)
        return BATCH_GAMES

    return step


def openspiel_with_planes() -> Work:
    rules = pyspiel.load_game("checkers")

    def play() -> int:
        state = rules.new_initial_state()
        for step in range(PLY_LIMIT):
            if state.is_terminal():
                return step
            state.observation_tensor()
            state.legal_actions_mask()
            state.apply_action(random.choice(state.legal_actions()))
        return PLY_LIMIT

    return play


def millions_per_second(work: Work) -> float:
    count = 0
    start = time.perf_counter()
    while (seconds := time.perf_counter() - start) < SECONDS_PER_ROUND:
        count += work()
    return count / seconds / 1e6


def print_row(name: str, ours: Work, peer: str, theirs: Work) -> None:
    rounds = [(millions_per_second(ours), millions_per_second(theirs)) for _ in range(ROUNDS)]
    our_rate, their_rate = np.max(rounds, axis=0)
    print(f"| {name} | {our_rate:.2f} | {peer} | {their_rate:.3f} | {our_rate / their_rate:.1f} |")


def main() -> None:
    random.seed(1)
    print("| Work | Million a second | Peer | Million a second | Ratio |")
    print("|---|---|---|---|---|")
    print_row("Turkish, plies", our_game("turkish"), "kish, `Game`", kish_game_with_history)
    print_row("Turkish, plies", our_game("turkish"), "kish, `Board`", kish_game)
    print_row("English, plies", our_game("english"), "OpenSpiel", openspiel_game())
    for dtype in (np.uint8, np.float32):
        name = f"English batch, `{dtype.__name__}` planes, steps"
        print_row(name, our_batch(dtype), "OpenSpiel", openspiel_with_planes())


if __name__ == "__main__":
    main()
