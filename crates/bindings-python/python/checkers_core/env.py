"""A PettingZoo environment for any variant. It needs the extra `pettingzoo`."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from checkers_core import Game, Rules, Space
from checkers_core._turns import RENDER_MODES, TurnEnv

__all__ = ["CheckersEnv", "env"]


class CheckersEnv(TurnEnv):
    """Checkers, with the actions and planes of `Space`. `game` is the Game being played.

    "player_0" is the side that starts under the rules. An action is one step or jump, so a player
    may act several times in a row. The reward is 1 for a win and -1 for a loss. Draws are claimed as
    soon as they may be, and a game is truncated after `ply_limit` moves.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "checkers_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | str = "english",
        *,
        fen: str | None = None,
        ply_limit: int = 400,
        render_mode: str | None = None,
    ) -> None:
        self.game = Game(rules, fen)
        if self.game.outcome() is not None:
            raise ValueError("the game is over in the start position")
        if ply_limit < 1:
            raise ValueError("ply_limit must be at least 1")
        self._ply_limit = ply_limit
        self._space = Space(rules)
        # The actions of a move that is under way.
        self._actions: list[int] = []
        planes = spaces.Box(0, 1, self._space.shape, np.uint8)
        super().__init__(2, self._space.actions, planes, render_mode)

    def _restart(self) -> None:
        self.game.restart()
        self._actions = []

    def _act(self, action: int) -> list[float]:
        actions = [*self._actions, action]
        move = self._space.to_move(self.game.position, actions)
        if move is None:
            self._actions = actions
            return [0.0, 0.0]
        self.game.play(move)
        self._actions = []
        if self.game.claimable_draw() is not None:
            self.game.claim_draw()
        outcome = self.game.outcome()
        if outcome is None or outcome.winner is None:
            return [0.0, 0.0]
        return [1.0, -1.0] if outcome.winner == self.game.rules.first_mover else [-1.0, 1.0]

    def _observe(self) -> tuple[NDArray[np.bool_], NDArray[Any]]:
        return self._space.observe(self.game.position, self._actions)

    def _player_to_act(self) -> int:
        return int(self.game.turn != self.game.rules.first_mover)

    def _is_over(self) -> bool:
        return self.game.outcome() is not None

    def _is_cut_off(self) -> bool:
        return self.game.plies >= self._ply_limit

    def _picture(self, as_svg: bool) -> str:
        return self.game.svg() if as_svg else str(self.game)


# PettingZoo's own games are made by a function of this name.
env = CheckersEnv
