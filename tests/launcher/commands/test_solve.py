import csv
import json
import re

import pytest

from sixmax import cli
from tests.helpers.paths import ROOT

SPOT = """
board = "Ks7h2d9c4s"
pot = 100
stack = 100
oop = "77, 53s:0.75"
ip = "QQ"
[river]
bets = [1.0]
"""


@pytest.fixture
def solve(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*flags, spot=SPOT, file="spot.toml", status=0):
        (tmp_path / "spot.toml").write_text(spot)
        assert cli.run(["solve", file, *flags]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return run


def test_json_has_the_values_and_every_hand_of_the_decision(solve):
    found = json.loads(solve("--json", "--accuracy", "0.05", "--line", "bet"))
    assert found["value"] == pytest.approx([75, 25], abs=0.1)
    assert found["exploitability"] <= 0.05
    assert (found["holdings"], found["decision_nodes"], found["exact"]) == ([7, 6], 4, True)
    decision = found["decision"]
    assert (decision["player"], decision["pot"], decision["to_call"]) == ("ip", 200, 100)
    assert decision["actions"] == pytest.approx({"fold": 0.5, "call": 0.5}, abs=0.01)
    assert len(decision["hands"]) == 6


def test_most_raises_caps_the_betting(solve):
    deep = SPOT.replace("stack = 100", "stack = 10000") + "raises = [1.0]\nmost_raises = "
    found = (json.loads(solve("--json", "--accuracy", "50", spot=deep + most)) for most in "01")
    assert [each["decision_nodes"] for each in found] == [4, 6]


def test_the_grid_has_each_class_in_its_cell(solve):
    grid = solve("--accuracy", "0.1").split("bet 100: how often, in percent\n")[1].splitlines()
    ranks, rows = grid[0].split(), {row.split()[0]: row.split()[1:] for row in grid[1:14]}
    cells = {a + b: rows[a][at] for a in ranks for at, b in enumerate(ranks) if rows[a][at] != "."}
    assert {name: int(cell) for name, cell in cells.items()} == pytest.approx(
        {"77": 100, "53": 50}, abs=1
    )


def test_a_solution_is_saved_opened_at_another_line_and_exported(solve, tmp_path):
    direct = json.loads(solve("--json", "--line", "bet", "--save", "kept.solved"))
    opened = json.loads(solve("--json", "--line", "bet", "--csv", "out.csv", file="kept.solved"))
    assert opened["value"] == pytest.approx(direct["value"], abs=0.01)
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    hands = direct["decision"]["hands"]
    assert {row["hand"]: float(row["call frequency"]) for row in rows} == pytest.approx(
        {hand: each["frequencies"]["call"] for hand, each in hands.items()}, abs=0.001
    )
    solve("--save", "kept.solved", "--csv", "out.csv")
    for flags in ("--save spot.toml", "--csv kept.solved", "--save x --csv x"):
        assert "name another file" in solve(*flags.split(), status=2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Ks7h2d9c4s"', '"ks 7H 2♦ 9c, 4s"'),
        ('"Ks7h2d9c4s"', '["Ks", "7h", "2d", "9c", "4s"]'),
        ("77, 53s:0.75", "53s: 75%; 77;"),
        ("77, 53s:0.75", "53s:0,75,77"),
        ("77, 53s:0.75", "77,53s,53s:.75"),
        ("oop", "OOP"),
        ("[1.0]", "1"),
    ],
)
def test_a_spot_as_people_type_it_is_the_same_spot(solve, old, new):
    assert solve("--json", spot=SPOT.replace(old, new)) == solve("--json")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Ks7h2d9c4s", "Ks7h", "board: must have 3 to 5 cards, not 2"),
        ("Ks7h2d9c4s", "KsKs2d", "board: .*twice"),
        ("Ks7h2d9c4s", "Ks7h2d9c", r"\[turn\] is missing"),
        ("pot = 100", "", "pot: is missing"),
        ("pot = 100", "pot = 5.5", "pot: must be whole chips"),
        ("bets", "bet", "river: there is no key 'bet'; did you mean 'bets'"),
        ("[1.0]", "[50]", "river, bets, in pots: must be from 0 to 10"),
        ("[1.0]", "[1.0]\nmost_raises = 1.5", "river, most_raises: must be a whole number"),
        (":0.75", ":75", "oop: a weight is from 0 to 1"),
        ('"QQ"', '"KsKd"', "no hands that can meet"),
        ('"QQ"', '"QZ"', "ip: "),
        ("[river]", "[[lock]]\nline = 'call'\n[river]", "lock 1: 'call' is not one of the actions"),
        ("[river]", "[lock.plays]\nbet = '77'\ncheck = '77'\n[river]", "add up to more than 1"),
    ],
)
def test_a_bad_spot_is_refused_with_its_cause(solve, old, new, said):
    assert re.match(rf"sixmax: spot.toml: .*{said}", solve(spot=SPOT.replace(old, new), status=2))


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("bet 30", "'bet 30' is not one of the actions there: check, bet 100"),
        ("bet, call", "nobody acts after 'call'"),
    ],
)
def test_a_bad_line_is_refused_with_what_would_do(solve, line, said):
    assert f"--line: {said}" in solve("--line", line, status=2)


@pytest.mark.slow
def test_the_documented_spot_and_commands_run(solve):
    page = (ROOT / "docs/reference/solver.md").read_text(encoding="utf-8")
    spot, lock = re.findall(r"(?s)```toml\n(.*?)```", page)
    line = re.search(r'--line "(.*?)"', page)[1]
    assert "is to act" in solve("--line", line, spot=spot + lock)
