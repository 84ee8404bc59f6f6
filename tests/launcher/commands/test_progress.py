import json
from contextlib import closing
from datetime import datetime

import pytest

from sixmax.cli import run
from sixmax.commands.learning import ladder
from sixmax_shared.history.grades import HandGrade
from sixmax_shared.history.history import History
from sixmax_shared.history.search import Search
from sixmax_shared.learning.ladder import RUNGS
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.rated_games import RatedGames
from tests.helpers import release_history
from tests.helpers.histories import write_hands
from tests.helpers.progress import a_month
from tests.helpers.reviews import draw_phh


@pytest.fixture
def sixmax(capsys):
    def printed(*arguments, status=0):
        assert run(list(arguments)) == status
        return "".join(capsys.readouterr())

    return printed


@pytest.fixture
def started(monkeypatch):
    setups = []
    monkeypatch.setattr(ladder, "run_client", lambda setup, *_, **__: setups.append(setup))
    return setups


def test_a_newcomer_is_sent_to_the_lessons(sixmax):
    assert sixmax("progress").startswith("Start here: Learn poker by playing it (`sixmax learn`)")


def test_a_month_of_progress_fits_the_terminal_and_agrees_with_the_json(sixmax):
    with closing(Progress.of_user()) as progress:
        a_month(progress, datetime.now())
    text, fields = sixmax("progress"), json.loads(sixmax("progress", "--json"))
    assert max(map(len, text.splitlines())) <= 80
    assert "…" not in text
    assert f"Game rating    {fields['game_rating']['rating']:.0f} ± " in text
    assert (len(fields["drill_rating"]["history"]), fields["daily"]["streak"]) == (148, 11)
    assert [rung["open"] for rung in fields["ladder"]] == [True] * 5 + [False] * 2


def test_a_released_history_gives_leaks_and_no_rating(sixmax, home):
    release_history.install(home)
    with closing(History.of_user()) as history:
        first, *_ = history.ungraded(Search(), "coach", 1)
        history.save_grades("coach", [HandGrade(first.key, "blunder", 9, {"limping": (1, 9)})])
    fields = json.loads(sixmax("progress", "--json", "--no-grade"))
    assert (fields["next"]["command"], fields["game_rating"]["history"]) == (
        "sixmax train opening",
        [],
    )
    assert "Practise it: `sixmax train opening`" in sixmax("leaks", "--review", "0")


def test_the_ladder_plays_the_highest_open_rung_or_a_named_one(sixmax, started):
    with closing(Progress.of_user()) as progress:
        RatedGames(progress).enter("won", RUNGS[0].setup("Ann", "normal"))
        RatedGames(progress).finish("won", 1)
    for arguments in (), ("1",), ("Kitchen",), ("pub night",):
        sixmax("ladder", *arguments)
    assert [setup.bots for setup in started] == [RUNGS[n].bots for n in (1, 0, 0, 1)]
    sixmax("ladder", "--no-clock")
    assert [setup.rules_played.clock for setup in started[-2:]] == [True, False]
    assert "not open yet: first win rung 2, Pub night" in sixmax("ladder", "masters", status=2)
    assert "there is no rung 'kichen'" in sixmax("ladder", "kichen", status=2)
    assert "won 1 of 1" in sixmax("ladder", "--list")


def test_a_damaged_file_is_an_error_but_the_ladder_still_plays(sixmax, home, started):
    home.mkdir()
    (home / "progress.sqlite").write_text("not a database" * 100)
    assert "the progress file is damaged" in sixmax("progress", status=2)
    assert "the progress file is damaged" in sixmax("ladder")
    assert len(started) == 1


@pytest.mark.slow
def test_one_who_plays_draw_is_led_to_its_drill(sixmax, tmp_path):
    play = "p2 cc, p1 cbr 400, p2 cc, p1 sd 2h, p2 sd, d dh p1 3c, p1 cc, p2 cbr 500, p1 f"
    hand = f"{draw_phh('Kh9h7h4h2h ?', play)}_sixmax_player = 1\n"
    sixmax("import", str(write_hands(tmp_path / "a.phhs", f"\n{hand}")))
    assert json.loads(sixmax("progress", "--json"))["next"]["drill"] == "discards"
