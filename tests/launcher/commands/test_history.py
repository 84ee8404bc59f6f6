import io
import json
import subprocess
import sys
from contextlib import closing

import pytest
from rich.cells import cell_len

from sixmax.cli import run
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.view.ledger import ledger
from tests.helpers.hosted_games import cash_evening
from tests.helpers.recording import record, scripted, sit_and_go
from tests.shared.history.test_draw_history import aces_fill_up


@pytest.fixture(scope="module")
def game():
    return sit_and_go(1)


@pytest.fixture
def stored(game):
    with closing(History.of_user()) as history:
        record(history, game, game_id="abc123")
        record(history, scripted("60 f f", hands=2), game_id="abd456")
        yield history


@pytest.fixture
def sixmax(capsys):
    def printed(*arguments):
        assert run(list(arguments)) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in arguments else out

    return printed


def test_an_empty_history_is_a_friendly_line_or_empty_lists(sixmax):
    for arguments in (["history"], ["history", "--filter", "won"], ["stats", "--player", "Bo"]):
        assert sixmax(*arguments).startswith("No games yet.")
    assert sixmax("history", "--json") == {"games": []}
    assert sixmax("history", "--filter", "won", "--json") == {"hands": []}
    assert sixmax("stats", "--json") == {"players": []}


def test_games_come_newest_first_with_their_places(stored, sixmax, game):
    games = sixmax("history", "--name", " ANN ", "--json")["games"]
    assert [(g["id"], g["hands"], g["finished"], g["place"]) for g in games] == [
        ("abd456", 1, False, None),
        ("abc123", stored.count_hands("abc123"), True, game.view.seats[0].place),
    ]
    assert "1 of 2 games" in sixmax("history", "--limit", "1")
    assert sixmax("history", "--name", "Bo").startswith("No games for 'Bo'")


def test_the_start_of_an_id_lists_that_games_hands(stored, sixmax):
    [hand] = sixmax("history", "--game", "ABD", "--json")["hands"]
    assert (hand["game"], hand["hand"], hand["pot"], hand["board"]) == ("abd456", 1, 50, [])
    biggest = sixmax("history", "--filter", "biggest", "--limit", "3", "--json")["hands"]
    pots = sorted((hand.pot for hand in stored.hands(limit=1000)), reverse=True)
    assert [hand["pot"] for hand in biggest] == pots[:3]


def test_stats_give_each_rate_with_its_sample(stored, sixmax):
    players = sixmax("stats", "--game", "abd", "--json")["players"]
    assert [(p["name"], p["you"]) for p in players] == [("Ann", True), ("Bo", False), ("Cy", False)]
    [raiser] = (player for player in players if player["hands_won"])
    assert (raiser["pfr"], raiser["cbet"], raiser["bb_per_100"]) == (100, None, 150)
    assert (raiser["samples"]["pfr"], raiser["positions"]["BTN"]["net_bb"]) == (1, 1.5)
    assert "Bo by position" in sixmax("stats", "--player", "bo")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("history --game ab", "the ids of 2 games"),
        ("stats --game zz", "no game's id"),
        ("stats --player Zed", "nobody is called 'Zed'"),
        ("history --filter best", "--filter"),
        ("history --limit 0", "--limit"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(stored, capsys, arguments, cause):
    assert run(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert cause in err
    assert (out, err.count("\n")) == ("", 1)


def test_any_name_stays_plain_text_within_80_columns(sixmax):
    names = ("[bold]O'Neil\"", "猫" * 32, "W" * 32, "Di")
    with closing(History.of_user()) as history:
        record(history, sit_and_go(1, names))
        hand = history.hand(1)._replace(player=None)
        history.add_imported("\x1b[2J\n\udcff.phh", [(b"1", hand)])
    reports = [["history"], ["history", "--filter", "biggest"], ["stats", "--game", "game"]]
    text = "".join(sixmax(*arguments) for arguments in reports)
    assert names[0] in text
    assert r"\x1b[2J\n?.phh" in text
    assert max(map(cell_len, text.splitlines())) <= 80
    assert {player["name"] for player in sixmax("stats", "--json")["players"]} == set(names)


@pytest.mark.slow
def test_reading_the_history_does_not_load_numpy(stored):
    script = "import sys, sixmax.cli as c; sys.exit(c.run(['stats']) or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_a_cash_game_is_listed_with_the_chips_won_and_no_place(sixmax):
    evening = cash_evening(0)
    with closing(History.of_user()) as history:
        Recorder(history, 1).add(evening.seen_by("Ann"))
    [net] = (line.net for line in ledger(evening.view) if line.name == "Ann")
    [game] = sixmax("history", "--json")["games"]
    assert (game["finished"], game["place"], game["cash"], game["net"]) == (True, None, True, net)
    assert f"cash, {net:+,}" in sixmax("history")
    stats = sixmax("stats", "--game", "game")
    assert "Places" not in stats
    assert "Stacks include the chips that were bought." in stats


def test_the_variants_are_never_counted_together(sixmax):
    with closing(History.of_user()) as history:
        record(history, aces_fill_up(), game_id="d1")
        assert sixmax("stats").startswith("Five-card draw")
        assert sixmax("stats", "--game", "holdem").startswith("No games of hold'em yet.")
        record(history, scripted("60 f f", hands=2, names=("Ann", "Di", "Ed")), game_id="a1")
    assert "see it with --game draw" in sixmax("stats")
    holdem, draw = (
        sixmax("stats", "--json", *flags)["players"][0] for flags in ([], ["--game", "Draw"])
    )
    assert (holdem["variant"], holdem["net_bb"], holdem["draw"]) == ("holdem", 1.5, None)
    assert (draw["variant"], draw["net_bb"], draw["draw"]["improved"]) == ("draw", 2, 100)
    assert [each["hands"] for each in draw["draw"]["by_drawn"]] == [0, 0, 0, 1, 0, 0]
    text = sixmax("stats", "--game", "d1")
    assert "Adjusted" not in text
    assert max(map(cell_len, text.splitlines())) <= 80
    assert "Bo by cards drawn" in sixmax("stats", "--player", "Bo")
    assert [g["id"] for g in sixmax("history", "--game", "draw", "--json")["games"]] == ["d1"]
    [hand] = sixmax("history", "--game", "draw", "--filter", "won", "--json")["hands"]
    assert (hand["discards"], hand["draws"]) == (["2c", "7d", "9h"], [3, 2, 1])


@pytest.mark.slow
@pytest.mark.parametrize("form", ["phh", "pokerstars"])
def test_an_export_of_draw_verifies_and_is_not_imported_again(stored, sixmax, tmp_path, form):
    record(stored, aces_fill_up(), game_id="d1")
    sixmax("export", "--game", "draw", "--format", form, "--out", out := str(tmp_path / "out"))
    assert sixmax("verify", out, "--json")["stacks"] == [1540, 1480, 1480]
    [report] = sixmax("import", out, "--json")["files"]
    assert (report["added"], report["already_there"]) == (0, 1)


def test_the_charts_are_ascii_where_the_terminal_is(stored, monkeypatch):
    monkeypatch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert run(["stats", "--game", "abc"]) == 0
    out.seek(0)
    stacks = out.read().partition("Stacks")[2]
    assert {"_", "#"} <= set(stacks)
    assert not {"?", "\\"} & set(stacks)
