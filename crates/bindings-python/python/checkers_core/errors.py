"""The exceptions of both games. A call that raises one has changed nothing."""

from collections.abc import Sequence

__all__ = [
    "BatchError",
    "Error",
    "FileError",
    "MoveError",
    "PdnError",
    "PositionError",
    "RulesError",
    "TableError",
]


class Error(ValueError):
    """A refusal. Its text says why to a person, and `kind` says why to a program.

    A kind is the name of the Rust variant, spelt as in "must-capture". There may come to be more.
    """

    def __init__(self, message: str, kind: str) -> None:
        super().__init__(message, kind)
        self.kind = kind

    def __str__(self) -> str:
        return str(self.args[0])


class RulesError(Error):
    """Rules that cannot be read or played, or that something else does not suit."""


class PositionError(Error):
    """A position that cannot be read, or cannot occur. In a FEN, `column` says where."""

    column: int | None = None


class MoveError(Error):
    """A move or a claim that the rules forbid. `squares` are those at fault, named as in "c3"."""

    squares: Sequence[str] = ()


class PdnError(Error):
    """A fault of a game in PDN, at `line` and `column`, or an edit that cannot be made."""

    line: int | None = None
    column: int | None = None


class BatchError(Error):
    """An illegal action, or a wrong game. In a batch, `game` is the index of the first at fault."""

    game: int | None = None


class FileError(Error):
    """Weights, a journal or a stored form that is foreign, damaged or of a later release."""


class TableError(Error):
    """Endgame tables that cannot be built or used."""
