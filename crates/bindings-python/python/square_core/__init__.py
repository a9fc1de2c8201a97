"""SQUARE, a game for three or four with covering pieces, four in a row and a bank of tokens.

    match = square_core.Match(players=3)
    match.play("Sc3")

The module `square_core.env` has a PettingZoo environment.
"""

from checkers_core._buffers import Buffers
from checkers_core._native.square import (
    Batch,
    Match,
    Opponent,
    Outcome,
    Receipt,
    Space,
    View,
    perft,
)
from checkers_core.errors import BatchError, Error, FileError, MoveError, RulesError

__all__ = [
    "Batch",
    "BatchError",
    "Buffers",
    "Error",
    "FileError",
    "Match",
    "MoveError",
    "Opponent",
    "Outcome",
    "Receipt",
    "RulesError",
    "Space",
    "View",
    "perft",
]
