import re
from contextlib import closing

import pytest
from msgspec.structs import replace

from sixmax_client.connection.rating_writer import RatingWriter
from sixmax_client.text.table import TextTable
from sixmax_client.wording.learning.ratings import ladder_line, rating_line
from sixmax_shared.config.setup import Setup
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.learning.ladder import RUNGS
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.rated_games import RatedGames
from sixmax_shared.learning.results import GameStakes
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView
from tests.helpers.recording import seen, sit_and_go
from tests.helpers.tournaments import Tournament

LADDER = RUNGS[0].setup("Ann", "instant")


@pytest.fixture(scope="module")
def played():
    return sit_and_go(3)


def follow(played, setup, game="game", cut=lambda entries, seat: entries):
    """What the text table says to the game's winner."""
    seat = next(number for number, each in played.view.seats.items() if each.place == 1)
    entries, view, said = cut(seen(played, seat, game), seat), TableView(seat + 1), []
    table = TextTable(said.append, lambda request: None)
    table.receive(msg.Welcome(msg.VERSION, seat + 1, 1, 0, "token"), 0)
    writer = RatingWriter(setup, lambda news: table.receive(news, 0), said.append)
    with closing(History.of_user()) as history:
        Recorder(history, seat + 1).add(entries)
    for entry in entries:
        view.apply(entry)
    for _ in range(2):
        writer.add(view, entries)
    table.receive(msg.Events(tuple(entries), 0, False), 0)
    return "\n".join(said)


def up_to_own_action(more):
    def cut(entries, seat):
        acts = (isinstance(each.event, ev.Acted) and each.event.seat == seat for each in entries)
        return entries[: list(acts).index(True) + more]

    return cut


def hinted(entries, seat):
    at = next(n for n, each in enumerate(entries) if isinstance(each.event, ev.TurnStarted))
    events = [each.event for each in entries]
    events.insert(at, ev.Hinted(seat))
    return [ev.Entry(n, 0, event) for n, event in enumerate(events, 1)]


def test_a_win_on_the_ladder_is_told_once_with_the_rating_and_what_it_opened(played):
    said = follow(played, LADDER)
    assert "Ladder, rung 1 of" in said
    assert len(re.findall(r"Your game rating is \d+ ± \d+ \(\+\d+\)", said)) == 1
    assert said.endswith("Rung 2 is now open: Pub night.")


def test_a_hint_in_a_hand_that_was_left_unfinished_keeps_the_game_unrated(played):
    follow(played, LADDER, "left", lambda all, seat: up_to_own_action(1)(hinted(all, seat), seat))
    with closing(Progress.of_user()) as progress:
        assert not progress.is_to_be_rated("left")
    assert "The game that you left" not in follow(played, LADDER, "next", up_to_own_action(0))


def test_a_resumed_game_that_had_a_retry_does_not_promise_the_next_rung(played):
    with closing(Progress.of_user()) as progress:
        progress.unrate("game")
    assert "Win this sit-and-go" not in follow(played, LADDER, cut=up_to_own_action(0))


def test_a_game_with_a_hint_says_why_it_is_not_rated(played):
    said = follow(played, LADDER, cut=hinted)
    assert "Not rated: it had hints or open cards.\nSo it does not count for the ladder." in said


def test_a_game_against_other_bots_says_why_it_is_not_rated(played):
    assert "Not rated: only the named cast" in follow(played, Setup("Ann", ("caller",) * 3))


@pytest.mark.parametrize("acted", [False, True])
def test_a_game_that_is_left_for_another_counts_once_the_player_has_acted(played, acted):
    follow(played, LADDER, "left", up_to_own_action(acted))
    said = follow(played, LADDER, "next", up_to_own_action(False))
    assert ("The game that you left counts as 4th place until" in said) == acted


def test_a_damaged_progress_file_is_named_once_and_left_alone(played, home):
    home.mkdir()
    (path := home / "progress.sqlite").write_text("not a database" * 100)
    said = follow(played, LADDER)
    assert said.count(f"This game is not being rated. {path}: the progress file is damaged") == 1
    assert path.read_text() == "not a database" * 100


def test_a_tournament_of_many_tables_says_that_it_is_not_rated_and_leaves_the_ladder_alone():
    played, told = Tournament(12).play_until(), []
    setup = replace(LADDER, rules=replace(LADDER.rules, entrants=12))
    RatingWriter(setup, told.append, pytest.fail).add(played.view_from(1), played.sent_to(1))
    stakes, result = told
    assert stakes == GameStakes(False, None, [])
    assert (rating_line(result), ladder_line(result)) == (
        "Not rated: only games at one table are.",
        "",
    )
    with closing(Progress.of_user()) as progress:
        assert (RatedGames(progress).ratings(), RatedGames(progress).records()) == ([], {})
