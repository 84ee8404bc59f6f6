"""Practice with a real server and real bots."""

import contextlib
import re
import subprocess

import pytest

from sixmax.hosting.practice_tables import LocalPractice
from sixmax.hosting.saved_games import SavedGames
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import Retry
from sixmax_shared.errors import SixmaxError
from sixmax_shared.history.history import History
from sixmax_shared.review.past_decisions import past_decision
from sixmax_shared.rules.actions import CALL
from tests.helpers.games import Game
from tests.helpers.past_decisions import decisions
from tests.helpers.programs import SIXMAX
from tests.helpers.reviews import hands_of, phh


@pytest.fixture
def retry():
    game = Game(seats=2, format="match", match_hands=1)
    game.play_out(lambda turn: CALL)
    [hand] = hands_of(game.sent_to(0), 1)
    return Retry(past_decision(hand, decisions(hand)[1]), "Ann", "instant", 0)


def test_the_text_table_plays_a_decision_again_and_goes_on_and_keeps_nothing_of_it():
    flags = "--text --name Ann --bot caller --speed instant"
    script = "call\nfold\nreview\nagain\ncall\nquit\ncall\n"
    said = subprocess.run(
        [*SIXMAX, *flags.split()], input=script, capture_output=True, text=True, check=True
    ).stdout
    listed, practice, after = re.split("Practice: hand 1 again|You are back at your game", said)
    assert "Hand 1, flop" in listed
    assert "This time, " in practice
    assert "Your turn" in after.partition("Flop")[2]
    assert len(list(SavedGames().folder.glob("*.sqlite"))) == 1
    with contextlib.closing(History.of_user()) as history:
        assert [game.hands for game in history.games(played_again=True)] == [1]


def test_a_table_that_is_closed_before_it_is_dealt_starts_no_server(retry):
    tables = LocalPractice()
    local_table = tables.open(retry)
    tables.close()
    with pytest.raises(SixmaxError, match="closed"):
        local_table.seat()


def test_a_decision_in_a_file_is_played_again_in_text_until_the_input_ends(tmp_path):
    (path := tmp_path / "aces.phh").write_text(phh("? AhAd", "p2 f"))
    review = [*SIXMAX, "review", str(path), "--again", "1", "--text"]
    said = subprocess.run(review, input="raise 777\n", capture_output=True, text=True, check=True)
    assert "This time, raise to 777: good." in said.stdout
    assert "In the real hand, fold: blunder" in said.stdout
    assert ("made-up cards" in said.stdout, "Resuming" in said.stdout) == (True, False)


def test_the_flags_turn_practice_on_for_one_run():
    flags = "--text --name Ann --bot caller --speed instant --hints --reveal"
    said = subprocess.run(
        [*SIXMAX, *flags.split()], input="fold\n", capture_output=True, text=True, check=True
    ).stdout
    assert said.index("Practice is on.") < said.index("Your equity") < said.index("Cal had ")
    assert not SettingsFile.of_user().values.practises(draws=False)
