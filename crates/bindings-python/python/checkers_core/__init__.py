"""Checkers in twenty variants and any house rules.

    game = checkers_core.Game("russian")
    game.play("c3-d4")

Colours are "white" and "black", and squares are named as the variant writes them. The module
`checkers_core.env` has a PettingZoo environment, and `checkers_core.cluster` runs work on Ray.
"""

from checkers_core._buffers import Buffers
from checkers_core._native.checkers import (
    Analysis,
    Archive,
    Batch,
    Engine,
    Entry,
    Game,
    Move,
    Node,
    Opponent,
    Outcome,
    Position,
    Rules,
    Score,
    SelfPlay,
    Space,
    Tables,
    Totals,
    Trainer,
    Value,
    Weights,
    parse_pdn,
    perft,
    playouts,
    read_pdn,
)
from checkers_core._self_play import self_play
from checkers_core.errors import (
    BatchError,
    Error,
    FileError,
    MoveError,
    PdnError,
    PositionError,
    RulesError,
    TableError,
)

__all__ = [
    "Analysis",
    "Archive",
    "Batch",
    "BatchError",
    "Buffers",
    "Engine",
    "Entry",
    "Error",
    "FileError",
    "Game",
    "Move",
    "MoveError",
    "Node",
    "Opponent",
    "Outcome",
    "PdnError",
    "Position",
    "PositionError",
    "Rules",
    "RulesError",
    "Score",
    "SelfPlay",
    "Space",
    "TableError",
    "Tables",
    "Totals",
    "Trainer",
    "Value",
    "Weights",
    "parse_pdn",
    "perft",
    "playouts",
    "read_pdn",
    "self_play",
]
