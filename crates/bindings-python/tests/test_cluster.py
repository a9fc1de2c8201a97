"""Work on a real Ray, on the loopback."""

import _thread
import io
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import ray
from ray.thirdparty_files import psutil

import checkers_core
from checkers_core._dispatcher import Dispatcher
from checkers_core.cluster import Cluster

SMALL = "english,size=6x6"
# Only a worker finds out that it cannot have a hash table of this size.
TOO_MANY_MEBIBYTES = 2**50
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
    assert not ray.is_initialized()
    assert os.environ.get("http_proxy") == environment.get("http_proxy")
    with pytest.raises(RuntimeError, match="closed"):
        cluster.perft("english", 3)


def find_workers(title):
    """Lists those of this process's own Ray workers whose title shows that they run this."""
    found = []
    for child in psutil.Process().children(recursive=True):
        try:
            if " ".join(child.cmdline()).startswith(f"ray::{title}"):
                found.append(child)
        except psutil.NoSuchProcess:
            continue
    return found


def wait_until(condition):
    """The tests' time limit ends a wait that is in vain."""
    while not (found := condition()):
        time.sleep(0.01)
    return found


@pytest.mark.parametrize("title", ["_play", "_Owner"])
def test_a_worker_that_is_killed_changes_no_result(title):
    games = 1_500_000
    with Cluster(workers=2) as cluster, ThreadPoolExecutor() as threads:
        totals = threads.submit(cluster.playouts, "international", games)
        wait_until(lambda: find_workers("_play"))
        victim = wait_until(lambda: find_workers(title))[0]
        victim.send_signal(signal.SIGKILL)
        assert totals.result() == checkers_core.playouts("international", games)


def test_a_wrong_argument_is_refused_before_any_work_is_sent(monkeypatch):
    unsuited = checkers_core.Trainer(SMALL).weights()
    with Cluster(workers=1) as cluster:
        monkeypatch.delattr(Dispatcher, "map")
        for call in (cluster.perft, cluster.playouts, cluster.self_play):
            with pytest.raises(checkers_core.RulesError, match="chess"):
                call("chess", 10)
        with pytest.raises(checkers_core.PositionError):
            cluster.playouts("english", 10, fen="x")
        with pytest.raises(checkers_core.RulesError, match="weights"):
            cluster.self_play("english", 10, weights=unsuited)
        with pytest.raises(ValueError, match="nodes"):
            cluster.self_play("english", 10, nodes=0)


def test_shards_that_fail_together_give_one_error_and_leave_the_program_running():
    # Ray can end the whole process, so that is not the process of the tests.
    program = f"""
import pytest
import checkers_core
from checkers_core.cluster import Cluster

with Cluster(workers=3) as cluster:
    for _ in range(5):
        with pytest.raises(checkers_core.Error, match="memory"):
            cluster.perft("english", 5, hash_mebibytes={TOO_MANY_MEBIBYTES})
        assert cluster.perft("english", 5) == 7361
"""
    command = [sys.executable, "-c", program]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert "Unhandled error" not in run.stdout + run.stderr


@pytest.mark.usefixtures("heed_ctrl_c")
def test_ctrl_c_ends_the_running_and_the_waiting_shards():
    def interrupt_once_both_are_busy():
        wait_until(lambda: len(find_workers("_count")) == 2)
        _thread.interrupt_main()

    with Cluster(workers=2) as cluster:
        threading.Thread(target=interrupt_once_both_are_busy).start()
        with pytest.raises(KeyboardInterrupt):
            cluster.perft("international", 20)
        # Any shard of that count would keep its worker for hours.
        assert cluster.perft("english", 5) == 7361
        wait_until(lambda: not find_workers("_count"))


def test_a_call_that_fails_spares_that_of_another_thread():
    games = 1_500_000
    with Cluster(workers=2) as cluster, ThreadPoolExecutor() as threads:
        totals = threads.submit(cluster.playouts, "international", games)
        wait_until(lambda: find_workers("_play"))
        with pytest.raises(checkers_core.Error, match="memory"):
            cluster.perft("english", 5, hash_mebibytes=TOO_MANY_MEBIBYTES)
        assert totals.result() == checkers_core.playouts("international", games)


def test_a_ray_that_was_running_is_left_with_no_process_of_the_cluster():
    with Cluster(workers=1):
        with Cluster() as guest:
            assert guest.perft("english", 3) == 302
            assert guest.perft("english", 4) == 1469
            assert len(find_workers("_Owner")) == 1
        wait_until(lambda: not find_workers("_Owner"))
        assert ray.is_initialized()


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
