import signal
from pathlib import Path

import pytest

import checkers_core


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    return checkers_core.Tables.build("english", 3, tmp_path_factory.mktemp("tables"))


@pytest.fixture
def heed_ctrl_c():
    """A program that a script starts in the background ignores it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
