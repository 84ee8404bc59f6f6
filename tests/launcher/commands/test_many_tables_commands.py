"""`history`, `stats`, `replay`, `export` and `import` on a tournament of many tables."""

import json
import re
import shutil

import pytest

from sixmax.cli import run
from sixmax_shared.files.folders import data_folder
from tests.helpers.histories import record_tournament


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    path = tmp_path_factory.mktemp("recorded") / "history.sqlite"
    return path, record_tournament(path, 24, seed=4, place=4)


@pytest.fixture
def places(recorded):
    data_folder().mkdir(exist_ok=True)
    shutil.copy(recorded[0], data_folder())
    return recorded[1]


@pytest.fixture
def sixmax(places, capsys):
    def printed(line, *more, status=0):
        assert run([*line.split(), *map(str, more)]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in line else err if status else out

    return printed


def test_it_is_listed_as_one_game_with_the_place_in_the_field(sixmax, places):
    assert "4th of 24, 12%" in sixmax("history")
    [game] = sixmax("history --json")["games"]
    assert (game["place"], game["entrants"], game["prize"], game["finished"]) == (4, 24, 12, True)
    assert {each["name"]: each["place"] for each in game["standings"]} == places
    assert [each["prize"] for each in game["standings"][:6]] == [38, 25, 17, 12, 8, 0]


def test_the_statistics_keep_it_apart_from_the_places_at_one_table(sixmax):
    ann = sixmax("stats --json")["players"][0]
    assert ann["places"] == [0] * 6
    assert ann["many_tables"] == {
        **{"games": 1, "entries": 1, "wins": 0, "final_tables": 1, "in_the_money": 1},
        **{"prizes": 2.88, "roi": 188},
    }
    text = sixmax("stats --game field")
    assert re.search(r"^Ann \(you\) +1 +0 +1 +1 +2\.9 +\+188%$", text, re.M)
    assert re.search(r"^ +4th +Ann \(you\) +12%", text, re.M)
    assert len(re.findall(r"^ *=?\d+(st|nd|rd|th) ", text, re.M)) == 24
    assert "Places" not in text


def test_a_replay_names_the_table_and_a_hand_from_another_is_explained(sixmax):
    mine = [hand["hand"] for hand in sixmax("history --json --game field")["hands"]]
    assert re.search(r"Table \d, 24 players left", sixmax("replay --text --hand", min(mine)))
    other = next(number for number in range(min(mine), max(mine)) if number not in mine)
    assert f"you did not play hand {other} " in sixmax("replay --text --hand", other, status=2)


@pytest.mark.parametrize("format_", ["phh", "pokerstars", "ohh"])
def test_an_export_verifies_and_is_known_again(sixmax, tmp_path, format_):
    [game], out = sixmax("history --json")["games"], tmp_path / "out.phhs"
    sixmax(f"export --format {format_} --out", out)
    sixmax("verify", out)
    [file] = sixmax("import --json", out)["files"]
    assert (file["added"], file["already_there"]) == (0, game["hands"])
    for path in data_folder().glob("history.sqlite*"):
        path.unlink()
    assert sixmax("import --json", out)["files"][0]["added"] == game["hands"]
    assert [each["money"] for each in sixmax("history --json")["games"]] == ["tournament"]
