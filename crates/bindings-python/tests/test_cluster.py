"""Work on a real Ray, on the loopback."""

import io
import os
import signal
import subprocess
import sys
import threading

import pytest
import ray

import checkers_core
from checkers_core.cluster import Cluster

SMALL = "english,size=6x6"
pytestmark = pytest.mark.timeout(300, method="thread")


def assert_equals_one_process(cluster):
    assert cluster.perft("english", 9) == 3_963_680
    for depth in (0, 1, 5):
        for fen in ("W:WK27:B28", "B:WK32:B28"):
            assert cluster.perft("english", depth, fen=fen) == checkers_core.perft(
                "english", depth, fen=fen
            )
    options = {"seed": 7, "first": 11}
    for games in (0, 3, 5000):
        expected = checkers_core.playouts("russian", games, **options)
        assert cluster.playouts("russian", games, **options) == expected
    expected = checkers_core.self_play(SMALL, 9, nodes=200, **options)
    assert cluster.self_play(SMALL, 9, nodes=200, **options) == expected

    alone = checkers_core.Trainer(SMALL, nodes=10)
    records = alone.play_round() + alone.play_round()
    journal = io.BytesIO()
    assert cluster.train(checkers_core.Trainer(SMALL, nodes=10), 1000, journal) == alone.weights()
    assert journal.getvalue() == records


@pytest.mark.parametrize("workers", [1, 3])
def test_results_equal_those_of_one_process(workers):
    environment = dict(os.environ)
    with Cluster(workers=workers) as cluster:
        assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
        assert_equals_one_process(cluster)
        with pytest.raises(checkers_core.RulesError):
            cluster.playouts("chess", 10)
    assert not ray.is_initialized()
    assert os.environ.get("http_proxy") == environment.get("http_proxy")
    with pytest.raises(RuntimeError, match="closed"):
        cluster.perft("english", 3)


def kill_a_busy_worker(killed, is_done):
    """Kills one of this process's own Ray workers, once its title shows that it runs a shard."""
    from ray.thirdparty_files import psutil

    while not is_done.wait(0.01):
        for child in psutil.Process().children(recursive=True):
            try:
                if " ".join(child.cmdline()).startswith("ray::_play"):
                    child.send_signal(signal.SIGKILL)
                    killed.append(child.pid)
                    return
            except psutil.NoSuchProcess:
                continue


def test_a_worker_that_is_killed_changes_no_result():
    games = 1_500_000
    killed = []
    is_done = threading.Event()
    with Cluster(workers=2) as cluster:
        killer = threading.Thread(target=kill_a_busy_worker, args=(killed, is_done))
        killer.start()
        totals = cluster.playouts("international", games)
        is_done.set()
        killer.join()
    assert killed
    assert totals == checkers_core.playouts("international", games)


def test_a_cluster_is_joined_by_its_address_and_left_running():
    with Cluster(workers=2) as cluster:
        address = ray.get_runtime_context().gcs_address
        program = (
            "from checkers_core.cluster import Cluster\n"
            f"with Cluster({address!r}) as cluster: print(cluster.perft('english', 8))"
        )
        # This keeps the second program on the loopback too.
        environment = {**os.environ, "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
        output = subprocess.check_output([sys.executable, "-c", program], env=environment)
        assert output.split()[-1] == b"845931"
        assert cluster.perft("english", 3) == 302
