"""The arrays of a batch, in both games."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Buffers(NamedTuple):
    """The arrays that a batch writes into, each with a row for every game.

    `Batch.buffers` makes them. Any C-contiguous arrays of the same shapes and dtypes will do, such
    as views of shared memory or of a tensor.

    masks: bool, (games, actions). Which actions are legal next.
    planes: (games, planes, ranks, files). The board as the player to act sees it.
    rewards: float32. One for each game in checkers, and (games, players) in SQUARE.
    episodes: uint8, (games,). 0 if the game goes on, 1 if it ended, and 2 if it was cut off.
    """

    masks: NDArray[np.bool_]
    planes: NDArray[Any]
    rewards: NDArray[np.float32]
    episodes: NDArray[np.uint8]
