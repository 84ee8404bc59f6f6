import re

import pytest

from sixmax import envs
from tests.helpers.paths import ROOT

PAGE = (ROOT / "docs/reference/environments.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", re.findall(r"^```python\n(.*?)^```", PAGE, re.M | re.S), ids=len)
def test_the_examples_run(code):
    if "envs.env(" in code:
        pytest.importorskip("pettingzoo")
    names = {}
    exec(code, names)
    if policy := names.get("policy"):
        step = envs.Tables(200, seed=1).reset()
        assert set(map(policy, step.observations, step.mask)) == {1, 5}


def test_the_page_has_every_name_action_and_field():
    assert set(re.findall(r"`envs\.(\w+)", PAGE)) == set(envs.__all__)
    assert all(hasattr(envs, name) and name in dir(envs) for name in envs.__all__)
    actions = re.findall(r"^\| (\d) \| `(\w+)`", PAGE, re.M)
    assert actions == [(str(number), name) for number, name in enumerate(envs.ACTIONS)]
    fields = re.findall(r"^\| `(\w+)` \| (\d+) \|", PAGE, re.M)
    assert fields == [(name, str(at.stop - at.start)) for name, at in envs.FIELDS.items()]
    assert f"tables × {envs.OBSERVATION_SIZE}," in PAGE
