import runpy
import shutil
import sys

import pytest

from sixmax import InputError, envs
from tests.helpers.paths import ROOT


@pytest.mark.slow
def test_the_example_trains_a_bot_that_plays(tmp_path, monkeypatch):
    for file in (ROOT / "bots/examples/learner").glob("*.py"):
        shutil.copy(file, tmp_path)
    with pytest.raises(InputError, match=r"no weights yet: run train\.py"):
        envs.gym_env(str(tmp_path / "bot.py"))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "argv", ["train.py", "--rounds", "2", "--tables", "64"])
    runpy.run_path(str(tmp_path / "train.py"), run_name="__main__")
    del sys.modules["network"]
    with envs.gym_env(str(tmp_path / "bot.py")) as env:
        rewards = []
        for seed in (1, *[None] * 9):
            env.reset(seed=seed)
            while not (result := env.step(1))[2]:
                pass
            rewards.append(result[1])
        assert env.faults == [{}]
    assert max(map(abs, rewards)) > 100  # A bot that could not play would only check and fold.
