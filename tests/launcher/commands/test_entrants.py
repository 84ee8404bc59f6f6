"""`--entrants` and a table file's keys for many tables, with the flags that they meet."""

from pathlib import Path

import pytest

from sixmax import cli
from sixmax.commands import play, serve
from sixmax.hosting import local_games, serving
from sixmax.processes.memory import LIMIT_VARIABLE
from sixmax_shared.config.setup import SavedGame, unfinished_game
from sixmax_shared.rules.table_rules import TableRules

TEN_BOTS = f"bots = {['caller'] * 10}"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Returns the status of a command line, whose table file has that text."""
    monkeypatch.chdir(tmp_path)

    def start(line, table=None):
        Path("t.toml").write_text(table or "")
        return cli.run([*line.split(), *(("--table", "t.toml") if table else ())])

    return start


@pytest.fixture
def asked(run, monkeypatch):
    """Returns what a command line would start: a Setup, or for `serve`, a Lineup."""
    seen = []

    async def serve_tables(options):
        seen.extend(options.lineups)

    monkeypatch.setattr(play, "run_client", lambda setup, *_, **__: seen.append(setup))
    monkeypatch.setattr(serve, "serve_tables", serve_tables)

    def ask(line, table=None):
        assert run(line, table) == 0
        return seen.pop()

    return ask


@pytest.mark.parametrize(
    ("line", "table", "seats", "entrants", "bots"),
    [
        ("play --entrants 2", None, 2, 0, 1),
        ("play --entrants 6", None, 6, 0, 5),
        ("play --entrants 7", None, 6, 7, 6),
        ("play --entrants 60 --game draw", None, 6, 60, 59),
        ("play --entrants 18 --bot caller --bot Daniel --level hard", None, 6, 18, 17),
        ("play", "entrants = 12", 6, 12, 11),
        ("play --entrants 20", "entrants = 12\nseats = 6", 6, 20, 19),
        ("play --entrants 4", "entrants = 12", 4, 0, 3),
        ("play --entrants 9", "late_levels = 2", 6, 9, 8),
        ("play", f"entrants = 11\n{TEN_BOTS}", 6, 11, 10),
        ("play --bot random", f"entrants = 9\n{TEN_BOTS}", 6, 9, 8),
        ("host --entrants 18", None, 6, 18, 0),
        ("host --entrants 18 --bot caller --open-bots 3", None, 6, 18, 1),
        ("host --entrants 18 --humans 8 --open-bots 2", None, 6, 18, 8),
        ("host --entrants 60 --humans 60", None, 6, 60, 0),
        ("serve --entrants 18", None, 6, 18, 17),
        ("serve --entrants 60 --humans 0", None, 6, 60, 60),
        ("serve --humans 0 --open-bots 14", "entrants = 14", 6, 14, 0),
    ],
)
def test_bots_fill_the_places_that_are_left(asked, line, table, seats, entrants, bots):
    game = asked(line, table)
    assert (game.rules.seats, game.rules.entrants, len(game.bots)) == (seats, entrants, bots)


def test_a_table_files_keys_become_the_rules(asked):
    table = "entrants = 18\nlate_levels = 5\nreentries = 2\nbreak_levels = 4\nbreak_minutes = 1.5"
    assert asked("play", table).rules == TableRules(
        entrants=18,
        late_levels=5,
        reentries=2,
        break_levels=4,
        break_ms=90_000,
        prizes=(42, 28, 18, 12),
        suggest_prizes=True,
    )


@pytest.mark.parametrize("prizes", [[100], [40, 20, 10, 10, 10, 5, 5]])
def test_prizes_that_are_given_are_kept(asked, prizes):
    rules = asked("play --entrants 18", f"prizes = {prizes}").rules
    assert (list(rules.prizes), rules.suggest_prizes) == (prizes, False)


def test_six_entrants_are_the_usual_game(asked):
    assert asked("play --entrants 6").rules == TableRules()


@pytest.mark.parametrize(
    ("line", "table", "says"),
    [
        ("play --entrants 1", None, "greater than or equal to 2"),
        ("serve --entrants 61", None, "less than or equal to 60"),
        ("play", "entrants = 61", "t.toml: entrants: "),
        ("host --humans 7", None, "many tables, add --entrants 7"),
        ("serve --humans 5 --open-bots 5", None, "many tables, add --entrants 10"),
        ("play", TEN_BOTS, "t.toml: 11 players do not fit at a table of 6 seats: for a tourna"),
        ("play --entrants 8", TEN_BOTS, "11 players do not fit in a field of 8 entrants"),
        ("host --entrants 8 --open-bots 8", None, "9 players do not fit in a field of 8"),
        ("host --entrants 60 --humans 60 --bot caller", None, "a tournament takes up to 60"),
        ("play", "seats = 9", "for more players, set entrants = 9"),
        ("play --entrants 9", "seats = 3", "t.toml: seats: 9 entrants play at 6 seats a table"),
        ("play --entrants 9", 'format = "cash"', "t.toml: format: a cash game is at one table"),
        ("play --entrants 9", "rebuys = 1", "t.toml: rebuys: are for one table"),
        ("play", "reentries = 1", "t.toml: reentries: is for a tournament of many tables"),
        ("play --entrants 9", "reentries = 1\nlate_levels = 0", "but late_levels is 0"),
        ("play --entrants 9", "break_minutes = 2", "say how often the breaks come"),
        ("play --entrants 7", f"prizes = {[12.5] * 8}", "there are 8 for only 7 players"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(run, asked, capsys, line, table, says):
    assert run(line, table) == 2
    assert says in capsys.readouterr().err


@pytest.mark.parametrize(
    ("saved", "wanted", "resumes"),
    [
        ("play --entrants 18", "play", True),
        ("play --entrants 18 --level hard", "play --entrants 18", True),
        ("play --entrants 18 --level hard", "play --entrants 18 --level hard", True),
        ("play --entrants 18 --level hard", "play --entrants 18 --level easy", False),
        ("play --entrants 18", "play --entrants 19", False),
        ("play --entrants 18", "play --entrants 6", False),
        ("play --entrants 18", "play --bot caller", False),
        ("play", "play --entrants 18", False),
        ("host --entrants 18 --humans 8", "host", True),
        ("host --entrants 18 --humans 8", "host --entrants 18 --humans 8", True),
        ("host --entrants 18 --humans 8", "host --entrants 18 --humans 9", False),
    ],
)
def test_only_the_tournament_that_is_asked_for_is_resumed(asked, saved, wanted, resumes):
    game = SavedGame("id", asked(saved), hand=1, stack=1500)
    assert (unfinished_game([game], asked(wanted)) is game) == resumes


def test_other_rules_for_entry_are_another_game(asked):
    game = SavedGame("id", asked("play", "entrants = 9\nreentries = 1"), hand=1, stack=1500)
    assert unfinished_game([game], asked("play", "entrants = 9\nreentries = 1")) is game
    assert unfinished_game([game], asked("play", "entrants = 9\nreentries = 2")) is None


@pytest.mark.parametrize(
    "line",
    [
        "play --text --name Ann",
        "host --text --name Ann --humans 1 --bind 127.0.0.1 --port 0",
        "serve --port 0",
        "serve --port 0 --new",
        "watch --text",
    ],
)
def test_a_field_that_does_not_fit_in_memory_starts_nothing(run, monkeypatch, capsys, home, line):
    monkeypatch.setenv(LIMIT_VARIABLE, "500")
    monkeypatch.delattr(local_games, "LocalServer")
    monkeypatch.delattr(serving, "ServedTable")
    assert run(f"{line} --entrants 40") == 2
    assert "MB of memory, and 500 MB is free" in capsys.readouterr().err
    assert not list(home.rglob("*.sqlite"))
