"""Starts Ray without letting it reach for other addresses.

Left to itself, Ray reports usage, finds its own address by routing towards a public name server,
and asks three clouds' metadata services where it runs. It does the last even with reports off.
"""

import contextlib
import os
import socket
from collections.abc import Iterator
from unittest import mock

import ray
from ray._private import ray_constants

_LOOPBACK = "127.0.0.1"


def start(workers: int | None, stack: contextlib.ExitStack) -> None:
    """Starts a Ray of its own on the loopback, which lasts until the stack is closed."""
    # A port that is bound and not listening refuses every request that takes it for a proxy.
    dead_end = stack.enter_context(socket.socket())
    dead_end.bind((_LOOPBACK, 0))
    proxy = f"http://{_LOOPBACK}:{dead_end.getsockname()[1]}"
    with _confined(proxy):
        stack.callback(ray.shutdown)
        ray.init(
            address="local",
            num_cpus=workers,
            num_gpus=0,
            include_dashboard=False,
            configure_logging=False,
            _node_ip_address=_LOOPBACK,
        )


@contextlib.contextmanager
def _confined(proxy: str) -> Iterator[None]:
    """Sets the variables that Ray's processes inherit, and afterwards puts the caller's back."""
    variables = {
        "RAY_USAGE_STATS_ENABLED": "0",
        # In spite of its name, this makes Ray use the loopback on every system.
        ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR: "0",
    }
    proxies = {"http_proxy": proxy, "https_proxy": proxy, "no_proxy": f"{_LOOPBACK},localhost"}
    for name, value in proxies.items():
        variables[name] = value
        variables[name.upper()] = value
    # This process read that variable when it imported Ray.
    is_cluster = mock.patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False)
    with mock.patch.dict(os.environ, variables), is_cluster:
        yield
