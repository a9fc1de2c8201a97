"""Batches of both games, and the arrays that they write into."""

import copy

import numpy as np
import pytest

import checkers_core
import square_core
from checkers_core import BatchError, Game, Rules

GAMES = 6


@pytest.fixture(params=["checkers", "square"])
def batch(request):
    if request.param == "checkers":
        return checkers_core.Batch("english", GAMES)
    return square_core.Batch(square_core.Match(4), GAMES)


def random_actions(rng, masks):
    return (rng.random(masks.shape) * masks).argmax(axis=1)


@pytest.mark.parametrize("rules", Rules.presets(), ids=str)
def test_a_batch_of_checkers_follows_a_game(rules):
    rng = np.random.default_rng(1)
    batch = checkers_core.Batch(rules, 1, ply_limit=5000)
    space = batch.space
    buffers = batch.buffers()
    game = Game(rules)
    actions = []
    while game.outcome() is None:
        mask, planes = space.observe(game.position, actions)
        assert np.array_equal(buffers.masks[0], mask)
        assert np.array_equal(buffers.planes[0], planes)
        assert (batch.turns()[0] == 0) == (game.turn == rules.first_mover)
        mover = game.turn
        actions.append(random_actions(rng, buffers.masks)[0])
        batch.step(actions[-1:], buffers)
        if move := space.to_move(game.position, actions):
            assert space.to_move(game.position, space.to_actions(game.position, move)) == move
            game.play(move)
            actions = []
            if game.claimable_draw():
                game.claim_draw()
    reward = {mover: 1, None: 0}.get(game.outcome().winner, -1)
    assert (buffers.episodes[0], buffers.rewards[0]) == (1, reward)
    assert not batch.last_observation(0)[0].any()


def test_a_batch_of_square_follows_a_match():
    rng = np.random.default_rng(1)
    match = square_core.Match(3)
    batch = square_core.Batch(match, 1)
    buffers = batch.buffers(np.float32)
    start = np.array(match.purses)
    won = np.zeros(3)
    while match.outcome() is None:
        assert batch.view(0) == match.view()
        assert np.array_equal(buffers.planes[0], batch.space.observe(match.view())[1])
        actions = random_actions(rng, buffers.masks)
        batch.step(actions, buffers)
        match.play(batch.space.to_move(actions[0]))
        won += buffers.rewards[0]
    assert buffers.episodes[0] == 1
    assert won.any()
    assert list(start + won) == match.purses


def test_a_step_writes_into_the_callers_own_memory(batch):
    expected = batch.buffers()
    actions = expected.masks.argmax(axis=1)
    history = [np.zeros((3, *array.shape), array.dtype) for array in expected]
    copy.copy(batch).step(actions.astype(np.uint16), expected)
    batch.step(list(actions), tuple(array[1] for array in history))
    for array, written in zip(history, expected, strict=True):
        assert np.array_equal(array[1], written)
        assert not array[0].any()
        assert not array[2].any()


def read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


def misaligned(array):
    memory = np.zeros(array.nbytes + 1, np.uint8)
    return memory[1:].view(array.dtype).reshape(array.shape)


WRONG_BUFFERS = {
    "dtype of masks": (TypeError, lambda it: {"masks": it.masks.astype(np.uint8)}),
    "dtype of planes": (TypeError, lambda it: {"planes": it.planes.astype(np.float64)}),
    "byte order": (TypeError, lambda it: {"rewards": it.rewards.astype(">f4")}),
    "no array": (TypeError, lambda it: {"episodes": list(it.episodes)}),
    "flat planes": (ValueError, lambda it: {"planes": it.planes.ravel()}),
    "too few": (ValueError, lambda it: {"episodes": it.episodes[1:]}),
    "strided": (ValueError, lambda it: {"episodes": np.zeros(2 * GAMES, np.uint8)[::2]}),
    "column-major": (ValueError, lambda it: {"masks": np.asfortranarray(it.masks)}),
    "read-only": (ValueError, lambda it: {"rewards": read_only(it.rewards)}),
    "misaligned": (ValueError, lambda it: {"rewards": misaligned(it.rewards)}),
    "overlapping": (ValueError, lambda it: {"episodes": it.planes.ravel()[:GAMES]}),
}


def assert_refused(batch, actions, buffers, given, error):
    before = copy.deepcopy(buffers)
    with pytest.raises(error) as refusal:
        batch.step(actions, given)
    for array, earlier in zip(buffers, before, strict=True):
        assert np.array_equal(array, earlier)
    assert np.array_equal(batch.buffers().planes, before.planes)
    return refusal.value


@pytest.mark.parametrize("fault", WRONG_BUFFERS)
def test_a_wrong_array_is_refused_and_changes_nothing(batch, fault):
    error, change = WRONG_BUFFERS[fault]
    buffers = batch.buffers()
    given = buffers._replace(**change(buffers))
    assert_refused(batch, buffers.masks.argmax(axis=1), buffers, given, error)


def test_a_wrong_action_is_refused_and_changes_nothing(batch):
    buffers = batch.buffers()
    legal = buffers.masks.argmax(axis=1)
    for action in (buffers.masks[4].argmin(), -1, 10**6, 2**32 + legal[4]):
        actions = legal.copy()
        actions[4] = action
        error = assert_refused(batch, actions, buffers, buffers, BatchError)
        assert (error.kind, error.game) == ("illegal-action", 4)
    assert_refused(batch, legal.astype(float), buffers, buffers, TypeError)
    assert_refused(batch, legal[1:], buffers, buffers, ValueError)
    assert_refused(batch, legal.reshape(2, 3), buffers, buffers, ValueError)


def test_games_are_copied_and_reset_one_by_one(batch):
    buffers = batch.buffers()
    start = buffers.planes[0].copy()
    batch.step(buffers.masks.argmax(axis=1), buffers)
    batch.reset_one(1)
    batch.copy_game(1, 2)
    batch.observe(buffers)
    assert [np.array_equal(planes, start) for planes in buffers.planes[:4]] == [
        False,
        True,
        True,
        False,
    ]
    with pytest.raises(BatchError):
        batch.reset_one(GAMES)


@pytest.mark.parametrize("games", [0, 2**40])
def test_a_batch_of_no_games_or_too_many_is_refused(games):
    with pytest.raises(ValueError, match="a batch has"):
        checkers_core.Batch("english", games)
