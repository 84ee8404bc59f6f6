"""Practice is in the history, and in no figure."""

import contextlib
import json
import random
import shutil
import sqlite3
from pathlib import Path

import pytest

from sixmax.cli import run
from sixmax.coach import the_coach
from sixmax_client.wording.retelling import retell
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.protocol import messages as msg
from sixmax_shared.review.cache import ReviewCache
from sixmax_shared.rules.actions import CALL
from tests.helpers.games import Game, wild_decision
from tests.helpers.past_decisions import again
from tests.helpers.recording import record, rounded


@pytest.fixture
def history():
    with contextlib.closing(History.of_user()) as history:
        yield history


def match(hands, aid=None, since=1, game="holdem"):
    """Hands before `since` are the same whatever follows them."""
    table, rng = Game(3, format="match", match_hands=hands, game=game), random.Random(3)

    def choose(turn):
        hand = table.view.hand.hand
        if aid and hand >= since and table.view.seats[0].live:
            table.ask(0, aid(hand))
        return wild_decision(table.view, rng)

    table.play_out(choose)
    return table


def figures(history, game):
    card = ReviewCache(history, the_coach()).report_card()
    players = [rounded(player) for player in history.players(game=game)]
    return players, history.winnings(game=game), card.hands, card.loss_per_100, card.leaks


@pytest.mark.slow
@pytest.mark.parametrize("game", ["holdem", "draw"])
@pytest.mark.parametrize("aid", [msg.TakeHint, lambda hand: msg.Reveal(True)])
def test_practice_hands_change_no_figure_and_are_kept_with_a_mark(history, tmp_path, aid, game):
    with contextlib.closing(History(tmp_path / "earnest.sqlite")) as earnest:
        record(earnest, match(4, game=game))
        record(history, match(6, aid, 5, game))
        assert figures(history, game) == figures(earnest, game)
    assert [hand.practice for hand in history.hands()] == [True] * 2 + [False] * 4
    assert [(each.hands, each.practice_hands) for each in history.games()] == [(6, 2)]
    assert retell(list(history.each_hand())[-1])[0].text.endswith("Practice.")


def test_a_game_that_was_mostly_practice_wins_no_place(history):
    for name, reveal in (("earnest", False), ("practice", True)):
        game = Game(1, speed="fast", seats=3, stack=100)
        game.ask(0, msg.Reveal(reveal))
        game.play_out(lambda turn: CALL)
        record(history, game, game_id=name)
    you = history.players()[0]
    assert (you.games, sum(you.places)) == (1, 1)
    assert all(game.place for game in history.games())
    assert history.players(game="practice") == []


def test_the_commands_mark_practice(history, capsys):
    def printed(*arguments):
        assert run(list(arguments)) == 0
        return capsys.readouterr().out

    record(history, match(3, msg.TakeHint, 3))
    assert '"practice_hands": 1' in printed("history", "--json")
    assert "*3" in printed("history", "--game", "game")
    assert "not counted: 1 so far" in printed("stats")


def test_nothing_of_a_hand_played_again_is_stored(history):
    record(history, match(2))
    with history.store.reading() as db:
        before = list(db.iterdump())
        (table := again(next(history.each_hand()), 0)).play_out(lambda turn: CALL)
        recorder = Recorder(history, 1)
        for entry in table.sent:
            recorder.add([entry])
        assert list(db.iterdump()) == before


def test_a_retry_that_the_release_stored_is_listed_only_on_request_and_opens_whole(home, capsys):
    def printed(*arguments):
        assert run(list(arguments)) == 0
        return capsys.readouterr().out

    home.mkdir(exist_ok=True)
    path = shutil.copy(Path(__file__).parents[2] / "data/release_history/history.sqlite", home)
    whole = printed("history", "--game", "b445", "--json")
    last = str(json.loads(whole)["hands"][0]["key"])
    told = printed("replay", "--text", "--key", last)
    assert printed("replay", "--text") == told
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE games SET restaged = 1 WHERE id LIKE 'b445%'")
    assert "b445" not in printed("history") + printed("history", "--filter", "biggest", "--json")
    assert printed("replay", "--text") != told
    assert "played again" in printed("history", "--played-again")
    assert printed("history", "--game", "b445", "--json") == whole
    assert printed("replay", "--text", "--key", last) == told


@pytest.mark.parametrize(("format_", "mark"), [("phh", "actions ="), ("pokerstars", "Hand #")])
def test_an_export_has_practice_hands_only_on_request(history, capsys, format_, mark):
    def exported(*flags):
        status = run(["export", "--out", "-", "--format", format_, *flags])
        out, err = capsys.readouterr()
        return status, out.count(mark), err

    record(history, match(3, msg.TakeHint, 3))
    assert exported() == (0, 2, "Left out 1 practice hand: --practice includes them.\n")
    assert exported("--practice") == (0, 3, "")
    record(history, match(1, msg.TakeHint), game_id="past")
    status, hands, error = exported("--game", "past")
    assert (status, hands, "nothing to export but practice hands" in error) == (2, 0, True)
