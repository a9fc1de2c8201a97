"""Runs shards of work as Ray tasks, and ends them all if one fails or the caller is interrupted.

`ray.cancel` cannot be used for that: if it meets a task that is just finishing, Ray 2.61 aborts the
calling process. But Ray ends tasks when their owner dies, which is the process that submitted them.
So an actor owns the shards, and killing it ends them.
"""

import contextlib
import queue
from collections.abc import Callable
from typing import Any, TypeVar

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

_T = TypeVar("_T")

# Work that has lost its process this often is taken to be the cause.
_MAX_RETRIES = 10


class Dispatcher:
    """Gives each call an owner to itself, so that a failure spares the calls of other threads."""

    def __init__(self) -> None:
        # A process is slow to start, so an owner is kept for the next call.
        self._idle_owners: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def map(self, work: Callable[..., _T], jobs: list[tuple[Any, ...]]) -> list[_T]:
        """Calls `work` with each job's arguments, and returns the results in the jobs' order."""
        # Ray could replace a lost owner, but would then announce a retry after each Ctrl-C too.
        for _ in range(_MAX_RETRIES):
            with contextlib.suppress(ray.exceptions.RayActorError):
                return self._map_once(work, jobs)
        return self._map_once(work, jobs)

    def _map_once(self, work: Callable[..., _T], jobs: list[tuple[Any, ...]]) -> list[_T]:
        try:
            owner = self._idle_owners.get_nowait()
        except queue.Empty:
            owner = _start_owner()
        try:
            results: list[_T] = ray.get(owner.map.remote(work, jobs))
        except BaseException as error:
            ray.kill(owner)
            # The caller gets what the same call in one process would raise.
            if isinstance(error, ray.exceptions.RayTaskError) and isinstance(
                error.cause, Exception
            ):
                raise error.cause from None
            raise
        self._idle_owners.put(owner)
        return results

    def close(self) -> None:
        """Drops the idle owners, and Ray ends an actor that nobody holds."""
        self._idle_owners = queue.SimpleQueue()


class _Owner:
    """The actor that submits a call's shards."""

    def map(self, work: Callable[..., _T], jobs: list[tuple[Any, ...]]) -> list[_T]:
        task = ray.remote(work).options(max_retries=_MAX_RETRIES)
        # After a failure these are kept, since Ray prints the error of each that is dropped unread.
        self._shards = [task.remote(*job) for job in jobs]
        results: list[_T] = ray.get(self._shards)
        self._shards.clear()
        return results


def _start_owner() -> Any:
    # A call starts over if its owner is lost, so the owner stays on the caller's machine.
    here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=True)
    return ray.remote(_Owner).options(num_cpus=0, scheduling_strategy=here).remote()
