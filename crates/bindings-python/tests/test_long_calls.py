"""Long calls let other threads run, and Ctrl-C ends them."""

import _thread
import threading

import pytest

import checkers_core
import square_core

# None of these would end by itself within hours.
ENDLESS_CALLS = {
    "perft": lambda _: checkers_core.perft("international", 20),
    "playouts": lambda _: checkers_core.playouts("international", 10**12),
    "search": lambda _: checkers_core.Engine().search(checkers_core.Game("canadian"), depth=64),
    "self-play": lambda _: checkers_core.self_play("international", 10**9),
    "training": lambda _: checkers_core.Trainer("international", nodes=10**9).play_round(),
    "tables": lambda folder: checkers_core.Tables.build(
        "english", 7, folder, memory_mebibytes=10**6
    ),
    "square": lambda _: square_core.perft(square_core.Match(4), 12),
}


@pytest.mark.timeout(60, method="thread")
@pytest.mark.usefixtures("heed_ctrl_c")
@pytest.mark.parametrize("name", ENDLESS_CALLS)
def test_another_thread_runs_during_a_call_and_can_interrupt_it(name, tmp_path):
    # The timer's thread needs the GIL to send what Ctrl-C would.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS_CALLS[name](tmp_path)


@pytest.mark.timeout(60, method="thread")
def test_a_step_releases_the_gil():
    batch = checkers_core.Batch("english", 20_000)
    buffers = batch.buffers()
    has_seen_a_step = threading.Event()

    def step():
        while not has_seen_a_step.is_set():
            batch.step(buffers.masks.argmax(axis=1), buffers)

    stepper = threading.Thread(target=step)
    stepper.start()
    # This thread can find the batch in use only if a step has let go of the GIL.
    with pytest.raises(RuntimeError, match="borrowed"):
        while True:
            len(batch)
    has_seen_a_step.set()
    stepper.join()
