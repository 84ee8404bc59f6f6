import re

import pytest

import sixmax
from sixmax import Action, InputError, Range, Solution, solve
from tests.helpers.paths import ROOT

PAGE = (ROOT / "docs/reference/state.md").read_text(encoding="utf-8")


def test_a_range_is_weights_by_holding():
    mine = Range("QQ+, AKs:0.5")
    assert (len(mine), mine.combos, mine["Ks As"], "AsKd" in mine) == (22, 20, 0.5, False)
    assert mine == Range({"QQ+": 1, "AKs": 0.5}) == Range(str(mine)) == Range(dict(mine))
    assert mine | "AK" == Range("QQ+, AK")
    assert mine & "AK, AA:0.25" == Range("AKs:0.5, AA:0.25")
    assert mine - "KK+, QQ:0.5, AKs" == 0.5 * Range("QQ")
    assert mine.without("As Ah Ad Kc") == Range("QQ, KsKh, KsKd, KhKd")
    board = "2c 7d 9h"
    whole = sixmax.equity("QQ+, AKs:0.5", "JJ", board=board)
    assert sixmax.equity(mine, Range("JJ"), board=board) == whole
    assert mine.equity("JJ", board=board) == whole.equity[0]
    with pytest.raises(InputError, match="from 0 to 1"):
        Range({"AA": 2})
    with pytest.raises(InputError, match="one holding"):
        mine["AA"]


@pytest.mark.slow
def test_the_polarised_river_has_its_known_equilibrium(tmp_path):
    """A bet of the pot has one bluff for two hands of value, and is called half the time."""
    found = solve(
        "2c 2d 2h 3s 3d", "AA, 44", Range("KK"), pot=100, stack=100, bets=[1], accuracy=0.01
    )
    first, answer = found.at(), found.at("bet 100")
    assert found.value == pytest.approx((75, 25), abs=0.05)
    assert first.actions == {"check": Action.check(), "bet 100": Action.raise_to(100)}
    assert first.frequencies("44")["bet 100"] == pytest.approx(0.5, abs=0.02)
    assert first.values("AsAh")["bet 100"] == pytest.approx(150, abs=1)
    assert answer.frequencies()["call"] == pytest.approx(0.5, abs=0.02)
    assert (answer.player, answer.range) == ("ip", Range("KK"))
    assert answer.rival_range.combos == pytest.approx(9, abs=0.1)
    with pytest.raises(InputError, match="cannot hold QQ"):
        first.values("QQ")
    with pytest.raises(InputError, match="a line is text"):
        found.at(["check"])
    spot = 'board = "2c2d2h3s3d"\npot = 100\nstack = 100\noop = "AA, 44"\nip = "KK"\n'
    (path := tmp_path / "spot.toml").write_text(spot + "[river]\nbets = [1]")
    assert Solution.from_file(path, accuracy=0.01).value == found.value


@pytest.mark.slow
def test_the_pages_examples_run(capsys):
    for code in re.findall(r"^```python\n(.*?)^```", PAGE, re.M | re.S):
        exec(code, {})
    assert capsys.readouterr().out.count("\n") == PAGE.count("print(")


@pytest.mark.parametrize("name", ["State", "Range", "Solution", "Strategy"])
def test_the_page_has_every_attribute(name):
    public = {each for each in vars(getattr(sixmax, name)) if each[0] != "_"}
    assert public <= set(re.findall(r"`(?:\w+\.)?(\w+)", PAGE))
