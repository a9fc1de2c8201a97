"""The PettingZoo environments."""

import copy
import functools

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import checkers_core
import checkers_core.env
import square_core.env

MAKERS = {
    str(rules): functools.partial(checkers_core.env.env, rules)
    for rules in checkers_core.Rules.presets()
}
MAKERS |= {
    f"square-{players}": functools.partial(square_core.env.env, players) for players in (3, 4)
}


# PettingZoo warns of every observation with a mask, unless the game is on a list of its own.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
@pytest.mark.parametrize("name", MAKERS)
def test_pettingzoo_accepts_the_environment(name):
    api_test(MAKERS[name](), num_cycles=500)
    seed_test(MAKERS[name], num_cycles=100)


def test_a_double_jump_is_two_actions_of_one_player_and_wins():
    env = checkers_core.env.env("english", fen="W:W22:B18,10", render_mode="ansi")
    env.reset()
    first, second = checkers_core.Space("english").to_actions(env.game.position, "22x6")
    env.step(first)
    assert env.agent_selection == "player_1"
    assert list(np.flatnonzero(env.observe("player_1")["action_mask"])) == [second]
    assert not env.observe("player_0")["action_mask"].any()
    copy.deepcopy(env).step(second)
    env.step(second)
    assert env.rewards == {"player_0": -1, "player_1": 1}
    assert all(env.terminations.values())
    assert env.render() == str(env.game)


def test_a_long_game_is_truncated():
    env = checkers_core.env.env(ply_limit=1)
    env.reset()
    env.step(env.last()[0]["action_mask"].argmax())
    assert all(env.truncations.values())
    assert not any(env.terminations.values())


@pytest.mark.parametrize("name", ["english", "square-3"])
def test_an_illegal_action_raises_and_changes_nothing(name):
    env = MAKERS[name]()
    env.reset()
    before = env.last()[0]
    for action in (before["action_mask"].argmin(), -1, 10**6, None):
        with pytest.raises(ValueError):
            env.step(action)
    assert np.array_equal(env.last()[0]["observation"], before["observation"])


def test_no_observation_of_square_shows_what_is_covered():
    observations = []
    # Red's piece and Blue's change places, and both are then covered.
    for moves in ("Sa1 Sc3 Ba1 Bc3", "Sc3 Sa1 Ba1 Bc3"):
        env = square_core.env.env(3, small_only_turns=0)
        env.reset()
        for move in moves.split():
            env.step(square_core.Space(env.match).to_action(move))
        observations.append([env.observe(agent) for agent in env.agents])
    np.testing.assert_equal(*observations)
