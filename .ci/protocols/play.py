"""Plays whole games against the engine through the clients of the installed pydraughts.

The argument is the path of the `checkers` program. pydraughts judges every move.
"""

import importlib
import logging
import os
import random
import subprocess
import sys
import threading
from importlib.metadata import version
from typing import Any

# The two versions have different classes, so neither can be checked by its types.
draughts: Any = importlib.import_module("draughts")
clients: Any = importlib.import_module("draughts.engine")
IS_OLD = version("pydraughts").startswith("0.5.")

# Each variant of pydraughts, with the name that lidraughts-bot or a user gives an engine for it.
HUB_VARIANTS = {
    "standard": "normal",
    "breakthrough": "bt",
    "antidraughts": "losing",
    "frisian": "frisian",
    "frysk!": "frisian",
    "russian": "russian",
    "brazilian": "brazilian",
    "english": "english",
    "italian": "italian",
    "turkish": "turkish",
}
MAX_PLIES = 300


class Game:
    """A game of either version of pydraughts."""

    def __init__(self, variant: str) -> None:
        self.board = draughts.Game(variant) if IS_OLD else draughts.Board(variant)
        self.plies = 0
        self.rng = random.Random(1)

    def is_over(self) -> bool:
        return bool(self.board.is_over()) or self.plies == MAX_PLIES

    def legal_routes(self) -> list[Any]:
        if IS_OLD:
            return list(self.board.legal_moves()[0])
        return [move.board_move for move in self.board.legal_moves()]

    def play(self, move: Any) -> None:
        assert move.board_move in self.legal_routes(), f"{move.hub_move} is not legal"
        self.board.push(move.board_move if IS_OLD else move)
        self.plies += 1

    def play_at_random(self) -> None:
        self.play(draughts.Move(self.board, board_move=self.rng.choice(self.legal_routes())))


class FailOnWarning(logging.Handler):
    """pydraughts only logs a line that it did not expect, such as an error."""

    def emit(self, record: logging.LogRecord) -> None:
        if "Unexpected" in record.getMessage():
            raise AssertionError(record.getMessage())


def check_clocks(engine: Any, game: Game) -> None:
    """Gets a move by a move time, by a clock that goes out negative, and after pondering."""
    game.play(engine.play(game.board, clients.Limit(movetime=0.005), ponder=False).move)
    game.play(engine.play(game.board, clients.Limit(time=0.01, inc=0.02), ponder=False).move)
    # This waits by itself until the search has been asked for.
    ponder_hit = threading.Thread(target=engine.ponderhit)
    ponder_hit.start()
    game.play(engine.play(game.board, clients.Limit(time=0.1), ponder=True).move)
    ponder_hit.join()


def play_hub(program: str, variant: str) -> int:
    """The engine plays the second side against random moves. Its limits make that repeatable."""
    engine = clients.HubEngine([program, "hub", "--threads=1"])
    try:
        assert HUB_VARIANTS[variant] in engine.variants
        options = {"variant": HUB_VARIANTS[variant], "book-ply": 20, "tt-size": 18, "bb-size": 0}
        if not IS_OLD:
            options["numbering"] = "pydraughts-0.6"
        engine.configure(options)
        engine.init()
        check_clocks(engine, Game(variant))
        engine.send("new-game")
        limits = [clients.Limit(depth=3), clients.Limit(nodes=2000)]
        game = Game(variant)
        while not game.is_over():
            if game.plies % 2 == 0:
                game.play_at_random()
                continue
            result = engine.play(game.board, limits[game.plies // 2 % len(limits)], ponder=False)
            assert "score" in result.info
            game.play(result.move)
        engine.ping()
        engine.quit()
        engine.p.communicate()
        assert engine.p.returncode == 0
        return game.plies
    finally:
        if engine.p.poll() is None:
            engine.kill_process()


def play_dxp(program: str) -> int:
    """The engine moves first, so its answer and its first move have to arrive apart."""
    command = [program, "dxp", "--listen", "0", "--millis", "20"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr is not None
            port = server.stderr.readline().strip().removeprefix("listening on 127.0.0.1:")
            engine = clients.DXPEngine(options={"engine-opened": True, "port": port})
            game = Game("standard")
            while not game.is_over():
                if game.plies % 2 == 0:
                    game.play(engine.play(game.board).move)
                else:
                    game.play_at_random()
            assert engine.id["name"].startswith("checkers-engine")
            engine.quit()
            return game.plies
        finally:
            server.kill()


def main(program: str) -> None:
    logging.getLogger("pydraughts").addHandler(FailOnWarning())
    for variant in HUB_VARIANTS:
        print(f"Hub, {variant}: {play_hub(program, variant)} plies", flush=True)
    print(f"DXP: {play_dxp(program)} plies", flush=True)


if __name__ == "__main__":
    # The DXP client has a thread that never ends by itself, so an ordinary exit would hang.
    try:
        main(sys.argv[1])
    except BaseException:
        logging.getLogger(__name__).exception("a game failed")
        os._exit(1)
    os._exit(0)
