import contextlib
import importlib
import io
import json
import sys

import numpy as np
import psutil
import pytest
from gymnasium.utils.env_checker import check_env

from sixmax import InputError, envs
from sixmax.envs import against_bots

FOLD, CALL, TWO_POTS, ALL_IN = 0, 1, 6, 7
RECORDER = """
import json
from sixmax import Action, Bot

class Recorder(Bot):
    ended, cards = 0, []
    def observe(self, event):
        self.ended += event.type == "hand_ended"
        if event.type == "hole_dealt":
            self.cards.append([event.seat, None not in event.cards])
    def decide(self, turn):
        with open({log!r}, "w") as log:
            json.dump([self.ended, turn.hand_number, self.cards], log)
        return Action.call()
"""
PROGRAM = """
import os, sys
open(sys.argv[1], "w").write(str(os.getpid()))
for line in sys.stdin:
    print('{"move": "fold"}', flush=True)
"""


@pytest.fixture
def bot_file(tmp_path, monkeypatch):
    """It skips the trial in a child process, which is slow."""
    monkeypatch.setattr(against_bots, "check_bots", lambda *_, **__: None)

    def write(body, imports=""):
        text = f"{imports}\nfrom sixmax import *\nclass B(Bot):\n def decide(self, turn):\n  {body}"
        (tmp_path / "rival.py").write_text(body if "class " in body else text)
        return str(tmp_path / "rival.py")

    return write


def episode(env, action=CALL, seed=None):
    """Its rewards, step by step."""
    env.reset(seed=seed)
    rewards, terminated = [], False
    while not terminated:
        observation, reward, terminated, _, _ = env.step(action)
        assert observation in env.observation_space
        rewards.append(reward)
    return rewards


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rivals", [["random"], ["random", "caller", "safe", "random", "caller"]])
def test_gymnasiums_own_check_passes_without_a_warning(rivals):
    with envs.gym_env(rivals) as env:
        check_env(env)


def test_a_hand_with_no_turn_is_an_episode_with_its_reward(bot_file):
    with envs.gym_env(bot_file("return Action.fold()")) as env:
        episodes = [episode(env, FOLD, seed) for seed in (1, None, None, None)]
        assert sorted(episodes) == [[-50], [-50], [50], [50]]
        masks = [env.reset()[1]["action_mask"].tolist() for _ in range(2)]
        assert min(masks) == [0, 1, 0, 0, 0, 0, 0, 0]


def test_a_masked_action_is_played_as_the_nearest_and_reported():
    with envs.gym_env("caller", stack=3) as env:
        env.reset(seed=1)
        _, reward, terminated, _, info = env.step(TWO_POTS)
        assert (abs(reward), terminated, info["masked"]) == (300, True, True)
        with pytest.raises(InputError, match="the hand is over"):
            env.step(CALL)
        env.reset(seed=1)
        with pytest.raises(InputError, match="from 0 to 7, not 8"):
            env.step(8)
        assert not env.step(CALL)[4]["masked"]
        _, _, terminated, _, info = env.step(FOLD)
        assert (terminated, info["masked"]) == (False, True)


def test_a_rival_remembers_every_hand_until_a_seed_and_sees_only_its_cards(bot_file, tmp_path):
    log = tmp_path / "log"
    with envs.gym_env(["caller", bot_file(RECORDER.format(log=str(log)))]) as env:
        episode(env, seed=1)
        env.reset()  # Left unfinished.
        episode(env)
        ended, hand, cards = json.loads(log.read_text())
        assert (ended, hand, len(cards)) == (2, 3, 9)
        assert all(face_up == (seat == 2) for seat, face_up in cards)
        episode(env, seed=1)
        assert json.loads(log.read_text())[:2] == [0, 1]


@pytest.mark.parametrize(
    ("body", "kind", "told"),
    [
        ("1 / 0", "error", "ZeroDivisionError"),
        ("return Action.raise_to(1)", "illegal", "made an illegal move"),
        ("while True: pass", "timeout", "ran out of time"),
    ],
)
def test_a_rivals_fault_costs_it_the_turn(bot_file, capsys, body, kind, told):
    with envs.gym_env(bot_file(body), action_seconds=0.1) as env:
        assert episode(env, ALL_IN, seed=1) in ([50], [100])
        assert env.faults == [{kind: 1}]
    assert told in capsys.readouterr().err


def test_a_rival_leaves_the_training_program_as_it_was(bot_file, tmp_path, monkeypatch):
    (tmp_path / "rivals_helper.py").touch()
    (tmp_path / "trainers_helper.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    body = "numpy.random.rand(); turn.hand_number > 2 and __import__('rivals_helper'); "
    with envs.gym_env(bot_file(body + "return Action.call()", "import numpy")) as env:
        np.random.seed(1)
        episode(env, seed=1)
        helper = importlib.import_module("trainers_helper")
        with contextlib.redirect_stdout(io.StringIO()) as stream:
            episode(env), episode(env)
            assert sys.stdout is stream
    assert np.random.rand() == np.random.RandomState(1).rand()
    assert sys.modules.pop("trainers_helper") is helper


def test_a_rival_has_its_own_module_though_the_program_has_one_of_that_name(
    bot_file, tmp_path, monkeypatch
):
    (tmp_path / "new").mkdir()
    (tmp_path / "new/version.py").write_text("MOVE = 'call'")
    (tmp_path / "version.py").write_text("MOVE = 'fold'")
    monkeypatch.syspath_prepend(tmp_path / "new")
    mine = importlib.import_module("version")
    with envs.gym_env(bot_file("import version; return Action(version.MOVE)")) as env:
        assert sum(episode(env, ALL_IN, seed=1) + episode(env, ALL_IN)) == 150
        assert env.faults == [{}]
    assert sys.modules.pop("version") is mine


def test_a_program_is_a_rival_and_is_ended_by_close(tmp_path):
    (tmp_path / "folds.py").write_text(PROGRAM)
    words = (sys.executable, tmp_path / "folds.py", tmp_path / "pid")
    with envs.gym_env('cmd:"{}" -S "{}" "{}"'.format(*words)) as env:
        assert sum(episode(env, ALL_IN, seed=1) + episode(env, ALL_IN)) == 150
        assert env.faults == [{}]
        program = psutil.Process(int((tmp_path / "pid").read_text()))
    assert not program.is_running()


def test_the_same_seed_gives_the_same_hands_and_render_hides_the_rivals_cards():
    with envs.gym_env(["random"] * 2, stack_range=(5, 50), render_mode="ansi") as env:
        runs = [[episode(env, seed=s) for s in (seed, None, None)] for seed in (1, 1, 2)]
        assert runs[0] == runs[1] != runs[2]
        env.reset()
        assert ["?? ??" in line for line in env.render().splitlines()[1:]] == [False, True, True]


@pytest.mark.parametrize(
    ("rivals", "error"),
    [
        ([], "1 to 5 SPECs"),
        (["caller"] * 6, "1 to 5 SPECs"),
        ([print], "1 to 5 SPECs"),
        ("calller", "did you mean 'caller'"),
        ("missing.py", "there is no bot file"),
    ],
)
def test_bad_rivals_are_refused(rivals, error):
    with pytest.raises(InputError, match=error):
        envs.gym_env(rivals)
