import pytest

from sixmax_client.play.game import Game
from sixmax_client.text.table import TextTable
from sixmax_client.wording.phrases import MOOD_WORDS, mood_word
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from tests.gallery import states
from tests.helpers.app import LocalRig


def words(game):
    return [
        (mood := game.moods.of(seat)) and mood_word(mood.step) for seat in game.view.seats.values()
    ]


def in_text(rig, caught_up):
    said, entries = [], tuple(map(rig.as_sent, rig.table.entries))
    table = TextTable(said.append, lambda request: None)
    table.receive(msg.Welcome(1, 1, 1, len(entries) * caught_up, ""), 0)
    table.receive(msg.Events(entries, 0, False), 0)
    table.run_line("status", 0)
    return said


@pytest.mark.slow
def test_each_bot_has_a_word_for_its_mood_on_its_plate():
    shown = [text for text in states.moods({}).texts if text in MOOD_WORDS]
    assert shown == ["shaken", "glum", "upbeat", "glum", "upbeat"]


def test_a_steady_seat_that_is_waiting_says_neither():
    rig = LocalRig().to_my_turn()
    assert not {"Waiting", "steady"} & set(rig.texts)
    status = in_text(rig, True)[-1]
    assert "Bo has 1,500.\n" in status
    assert "waiting" not in status
    assert "steady" not in status


def test_only_characters_have_moods():
    rig = LocalRig(bots=("expert", "caller", "random", "/bots/mine.py", "safe"))
    rig.play("fold", 1400, "call", "call", "call", "call", *["check"] * 15)
    rig.until(lambda view: view.hand.hand == 2)
    assert words(rig.game) == [None, None, None, None, None, "shaken"]


@pytest.mark.slow
def test_a_resumed_game_has_the_same_moods():
    rig, resumed = states.moods({}), Game(lambda request: None)
    entries = tuple(map(rig.as_sent, rig.table.entries))
    resumed.receive(msg.Welcome(1, 1, 1, len(entries), ""), 0)
    resumed.receive(msg.Events(entries, 0, False), 0)
    assert words(resumed) == words(rig.game)
    assert "Walter has 80, with 20 in front. Looks shaken." in in_text(rig, True)[-1]


@pytest.mark.slow
def test_a_hand_that_is_replayed_alone_has_no_moods():
    rig, replayed = states.moods({}), Game(lambda request: None)
    last = max(e.n for e in rig.table.entries if isinstance(e.event, ev.HandStarted))
    for entry in rig.table.entries[last - 1 :]:
        replayed.apply(rig.as_sent(entry), 0)
    assert words(replayed) == [None] * 6


@pytest.mark.slow
def test_the_text_table_tells_a_great_change_of_mood_once():
    said = [line for line in in_text(states.moods({}), False) if " looks " in line]
    assert said.count("Walter looks shaken.") == 1
    assert not any("Edith" in line for line in said)
