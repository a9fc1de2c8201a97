"""A PettingZoo environment for SQUARE. It needs the extra `pettingzoo`."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from checkers_core._turns import RENDER_MODES, TurnEnv
from square_core import Match, Space

__all__ = ["SquareEnv", "env"]


class SquareEnv(TurnEnv):
    """One round of SQUARE, with the actions and planes of `Space`. They show no covered piece.

    The agents are the seats in playing order, and the `options` are those of Match. A reward is the
    money that a step won the player, less any fine. `match` is the Match being played, and does
    know the covered pieces.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "square_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, players: int = 3, *, render_mode: str | None = None, **options: Any) -> None:
        self._start = Match(players, **options)
        self.match = self._start.copy()
        self._space = Space(self._start)
        # At the start the reserves are full, so no later number is greater.
        _, start_planes = self._space.observe(self._start.view())
        planes = spaces.Box(0, int(start_planes.max()), self._space.shape, np.uint16)
        super().__init__(players, self._space.actions, planes, render_mode)

    def _restart(self) -> None:
        self.match = self._start.copy()

    def _act(self, action: int) -> list[float]:
        before = self.match.purses
        self.match.play(self._space.to_move(action))
        return [float(now - then) for now, then in zip(self.match.purses, before, strict=True)]

    def _observe(self) -> tuple[NDArray[np.bool_], NDArray[Any]]:
        return self._space.observe(self.match.view())

    def _player_to_act(self) -> int:
        return self.match.seats.index(self.match.turn)

    def _is_over(self) -> bool:
        return self.match.outcome() is not None

    def _picture(self, as_svg: bool) -> str:
        return self.match.svg() if as_svg else str(self.match)


# PettingZoo's own games are made by a function of this name.
env = SquareEnv
