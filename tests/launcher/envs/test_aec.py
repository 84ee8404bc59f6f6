import copy
import pickle
import sys

import numpy as np
import pytest

import sixmax
from sixmax import InputError, envs
from sixmax_shared.cards.card import DECK

checks = pytest.importorskip("pettingzoo.test", reason="PettingZoo refuses Python 3.15")

FOLD, CALL = 0, 1


def finish(env, action):
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last()
        env.step(None if terminated else action)
    return rewards


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seats", [2, 6])
def test_pettingzoos_own_tests_pass_without_a_warning(seats):
    checks.api_test(envs.env(seats=seats), num_cycles=1000)
    checks.seed_test(lambda: envs.env(seats=seats, stack_range=(1, 200)))


def test_a_big_blind_with_no_turn_is_rewarded_and_the_button_moves():
    env = envs.env(seats=3)
    env.reset(seed=1)
    button = env.possible_agents.index(env.agent_selection)
    for hand in range(4):
        rewards = finish(env, FOLD)
        assert [rewards[f"player_{(button + hand + n) % 3}"] for n in range(3)] == [0, -50, 50]
        env.reset()


def test_each_seat_has_its_own_stack_in_every_hand():
    env = envs.env(seats=3, stack=[5, 7, 9])
    for seed in (1, None, None):
        env.reset(seed=seed)
        for agent, stack in zip(env.agents, (5, 7, 9), strict=True):
            seen = env.observe(agent)["observation"]
            at = {name: seen[envs.FIELDS[name]] for name in ("stacks", "bets", "position")}
            assert (at["stacks"] + at["bets"]) @ at["position"] == stack
        env.step(CALL)


def test_only_the_seat_to_act_has_open_actions_and_nobody_sees_a_rivals_cards():
    env = envs.env()
    env.reset(seed=1)
    while not env.terminations["player_0"]:
        for seat, agent in enumerate(env.agents):
            seen, changed = env.observe(agent), copy.copy(env)
            assert seen["action_mask"].any() == (agent == env.agent_selection)
            changed._match = copy.copy(env._match)
            view = changed._match.view = copy.copy(env._match.view)
            view.seats = {number: copy.copy(each) for number, each in view.seats.items()}
            for other in set(view.seats) - {seat}:
                view.seats[other].cards = DECK[:2]
            assert np.array_equal(changed.observe(agent)["observation"], seen["observation"])
        env.step(CALL)


@pytest.mark.parametrize("action", [6, 8, -1, None, 1.0, "call", [1]])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = envs.env(stack=5, render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(InputError, match="action"):
        env.step(action)
    assert env.render() == before


def test_calls_out_of_order_are_refused():
    env = envs.env(seats=2)
    for call in (lambda: env.step(CALL), env.agent_iter, env.last):
        with pytest.raises(InputError, match=r"call reset\(\) first"):
            call()
    env.reset()
    finish(env, CALL)
    with pytest.raises(InputError, match="the hand is over"):
        env.step(None)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike_and_apart(clone):
    env = envs.env(stack_range=(2, 50), render_mode="ansi")
    env.reset(seed=1)
    env.step(CALL)
    twin = clone(env)
    assert finish(env, CALL) == finish(twin, CALL)
    env.reset(), twin.reset()
    assert env.render() == twin.render()


def test_rendering(capsys):
    env = envs.env(seats=2, render_mode="human")
    env.reset(seed=1)
    env.step(FOLD)
    first, last, _ = capsys.readouterr().out.split("\n\n")
    assert first.startswith("Hand 1: preflop, pot 150\n")
    assert "stack  9,950  bet     50  to act, 50 to call" in first
    assert sorted(line.split()[-1] for line in last.splitlines()) == ["+50", "-50", "over"]
    with pytest.raises(InputError, match="render_mode must be"):
        envs.env(render_mode="rgb_array")


def test_without_the_extra_the_error_names_it_and_tables_work(monkeypatch):
    for library in ("pettingzoo", "gymnasium"):
        monkeypatch.setitem(sys.modules, library, None)
    for make in (envs.env, lambda: envs.gym_env("caller")):
        with pytest.raises(ImportError, match=r'install Sixmax with "\.\[envs\]"'):
            make()
    assert len(sixmax.envs.Tables(2).reset().done) == 2
