"""Perft, playouts and self-play on many processes or machines. It needs the extra `ray`.

Work is cut into shards that depend on their seeds and numbers alone. A result therefore equals that
of one process, however many workers there are, and also if one is killed and its shard runs again.
"""

import contextlib
import itertools
from collections.abc import Callable
from typing import Any, BinaryIO, TypeVar

import ray

import checkers_core
from checkers_core import Game, Position, Rules, SelfPlay, Totals, Trainer, Weights, _local_ray
from checkers_core._dispatcher import Dispatcher

__all__ = ["Cluster"]

_T = TypeVar("_T")

# With several shards for each core, all cores finish at about the same time.
_SHARDS_PER_CORE = 8
# Subtrees differ greatly in size, so a shard of perft takes this many to even them out.
_POSITIONS_PER_SHARD = 8


class Cluster:
    """A Ray to run work on, until `close` or the end of a `with` block.

    Without `address` it starts its own Ray on this machine's loopback, with `workers` processes or
    one for each core. With one it joins that cluster, whose machines all need this package. If the
    program has started Ray already, that one is used and left running.
    """

    def __init__(self, address: str | None = None, *, workers: int | None = None) -> None:
        if workers is not None and (workers < 1 or address is not None):
            raise ValueError("workers is at least 1, and is only for a Ray on this machine")
        if ray.is_initialized() and (address is not None or workers is not None):
            raise RuntimeError("Ray is running already, so give no address and no workers")
        with contextlib.ExitStack() as stack:
            if address is not None:
                stack.callback(ray.shutdown)
                ray.init(address=address, configure_logging=False)
            elif not ray.is_initialized():
                _local_ray.start(workers, stack)
            self._stack = stack.pop_all()
        self._dispatcher = Dispatcher()

    def __enter__(self) -> "Cluster":  # noqa: PYI034  Python 3.10 has no Self.
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the Ray that this started, or leaves the cluster that it joined."""
        self._dispatcher.close()
        self._stack.close()

    def perft(
        self,
        start: Position | Rules | str,
        depth: int,
        *,
        fen: str | None = None,
        hash_mebibytes: int = 0,
    ) -> int:
        """As `checkers_core.perft`, with merged routes. Each worker has its own hash table."""
        # This refuses a wrong argument here, and not in a worker.
        checkers_core.perft(start, min(depth, 0), fen=fen)
        shards = self._count_shards()
        positions = [start if isinstance(start, Position) else Position(start, fen)]
        while depth > 1 and 0 < len(positions) < shards * _POSITIONS_PER_SHARD:
            positions = [at.after(move) for at in positions for move in at.legal_moves()]
            depth -= 1
        parts = [positions[index::shards] for index in range(min(shards, len(positions)))]
        jobs = [(part, depth, hash_mebibytes) for part in parts]
        return sum(self._dispatcher.map(_count, jobs))

    def playouts(
        self,
        start: Position | Rules | str,
        games: int,
        *,
        fen: str | None = None,
        seed: int = 0,
        first: int = 0,
        ply_limit: int = 400,
    ) -> Totals:
        """As `checkers_core.playouts`."""
        options: dict[str, Any] = {"fen": fen, "seed": seed, "ply_limit": ply_limit, "threads": 1}
        # This refuses a wrong argument here, and not in a worker.
        checkers_core.playouts(start, 0, first=first, **options)
        jobs = [(checkers_core.playouts, start, part, options) for part in self._cut(first, games)]
        return sum(self._dispatcher.map(_play, jobs), Totals())

    def self_play(
        self,
        rules: Rules | str,
        games: int,
        *,
        seed: int = 0,
        first: int = 0,
        nodes: int = 10_000,
        ply_limit: int = 400,
        weights: Weights | None = None,
    ) -> list[Game]:
        """As `checkers_core.self_play`."""
        options: dict[str, Any] = {"seed": seed, "ply_limit": ply_limit, "weights": weights}
        # One quick game refuses a wrong argument here. Only a search shows if the weights suit.
        checkers_core.self_play(rules, min(games, 1), first=first, nodes=min(nodes, 1), **options)
        options["nodes"] = nodes
        jobs = [(checkers_core.self_play, rules, part, options) for part in self._cut(first, games)]
        return list(itertools.chain.from_iterable(self._dispatcher.map(_play, jobs)))

    def train(self, trainer: Trainer, games: int, journal: BinaryIO | None = None) -> Weights:
        """Plays a trainer's rounds until it has learned from `games`, and returns its weights.

        The workers play the games and this process learns from them, so it pays most with many
        nodes for each move. Each round's record is written to `journal`.
        """
        while trainer.games < games:
            next_round = trainer.next_round()
            shared = ray.put(next_round)
            jobs = [(shared, part) for part in self._cut(0, next_round.games)]
            record = trainer.learn_shards(self._dispatcher.map(_play_round, jobs))
            if journal is not None:
                journal.write(record)
                journal.flush()
        return trainer.weights()

    def _count_shards(self) -> int:
        if not ray.is_initialized():
            raise RuntimeError("the cluster is closed")
        return _SHARDS_PER_CORE * max(1, int(ray.cluster_resources().get("CPU", 1)))

    def _cut(self, first: int, count: int) -> list[range]:
        """Cuts consecutive numbers into ranges of about one length."""
        if count < 0:
            raise ValueError("the number of games cannot be negative")
        shards = max(1, min(count, self._count_shards()))
        ends = [first + count * shard // shards for shard in range(shards + 1)]
        return [range(start, end) for start, end in itertools.pairwise(ends)]


def _count(positions: list[Position], depth: int, hash_mebibytes: int) -> int:
    return sum(
        checkers_core.perft(position, depth, threads=1, hash_mebibytes=hash_mebibytes)
        for position in positions
    )


def _play(play: Callable[..., _T], start: object, numbers: range, options: dict[str, Any]) -> _T:
    return play(start, len(numbers), first=numbers.start, **options)


def _play_round(next_round: SelfPlay, indices: range) -> bytes:
    return next_round.play(indices.start, indices.stop)
