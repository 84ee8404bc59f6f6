from contextlib import closing
from datetime import datetime

import pytest

from sixmax_client.scenes.chart.screen import ChartScreen
from sixmax_client.scenes.lessons.menu import LessonMenu
from sixmax_client.scenes.lobby.new_game import NewGameScreen
from sixmax_client.scenes.progress import screen
from sixmax_client.scenes.progress.screen import ProgressScreen
from sixmax_client.wording.learning.progress import suggestion
from sixmax_client.wording.learning.ratings import LEFT_GAME_COUNTS
from sixmax_shared.config.setup import SavedGame
from sixmax_shared.learning.ladder import RUNGS
from sixmax_shared.learning.overview import NextStep, Overview
from sixmax_shared.learning.progress import Progress, Skill
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.rated_games import RatedGames
from sixmax_shared.learning.results import GameStakes
from tests.gallery.progress_states import progress_after_a_month, progress_on_the_ladder
from tests.helpers.app import LocalRig
from tests.helpers.progress import WRONG, puzzle


@pytest.fixture
def drills(monkeypatch):
    started = []
    monkeypatch.setattr(screen, "start_drill", lambda app, drill: started.append(drill))
    return started


def opened(**options):
    rig = LocalRig(seated=False, **options).keys(*"Ann").click("Learn")
    rig.app.start = rig.app.resume = rig.setups.append
    return rig


def test_a_newcomer_is_led_to_the_lessons_and_back():
    rig = opened()
    assert isinstance(rig.keys("enter").app.front, LessonMenu)
    assert isinstance(rig.keys("escape", "c").app.front, ChartScreen)
    assert isinstance(rig.keys("escape").app.front, ProgressScreen)
    assert isinstance(rig.keys("escape").app.front, NewGameScreen)


def test_it_shows_what_was_done_while_it_was_away(drills):
    rig = opened().keys("l")
    with closing(Progress.of_user()) as progress:
        progress.record(puzzle(1), WRONG, datetime.now(), datetime.now().date())
    assert {"0 of 1 right", "4 to go", "1 answer, provisional"} <= set(rig.keys("escape").texts)
    rig.keys("enter", "4").click("A mix of all")
    assert drills == [Drill.OPENING, Drill.PUSH_FOLD, None]


@pytest.mark.slow
def test_enter_starts_the_drill_for_the_costliest_leak(drills):
    rig = progress_after_a_month({}).keys("enter")
    assert drills == [Drill.DEFENDING]
    assert "11-day streak" in rig.texts


def test_only_an_open_rung_is_played_and_an_unfinished_try_is_resumed():
    first, second = (rung.setup("Ann", "normal") for rung in RUNGS[:2])
    with closing(Progress.of_user()) as progress:
        RatedGames(progress).enter("won", first)
        RatedGames(progress).finish("won", 1)
    saved = SavedGame("1", second, 5, 900)
    rig = opened(saved=[saved]).click("Poker club").click("Kitchen table").keys("p")
    assert rig.setups == [first, saved]


def test_a_win_leads_to_the_next_rung():
    rig = progress_on_the_ladder({}).wait(1)
    rig.app.start = rig.setups.append
    assert "Your game rating is 1557 ± 270 (+45)." in rig.texts
    assert [setup.bots for setup in rig.keys("enter").setups] == [RUNGS[3].bots]


def test_a_damaged_file_is_named_and_the_rest_is_still_offered(home):
    home.mkdir(exist_ok=True)
    (home / "progress.sqlite").write_text("not a database" * 100)
    rig = opened()
    assert "the progress file is damaged" in " ".join(rig.texts)
    assert [setup.bots for setup in rig.keys("p").setups] == [RUNGS[0].bots]


def test_the_table_names_its_rung_and_a_new_game_is_warned_against():
    rig = LocalRig()
    rig.deliver(GameStakes(True, RUNGS[1], []))
    assert "Pub night" in rig.wait(8).texts
    assert LEFT_GAME_COUNTS in " ".join(rig.keys("f2").texts)


def test_a_drill_is_said_to_have_most_to_gain_only_if_it_is_the_weakest():
    skills = dict.fromkeys(Drill, Skill(2, 2, 1)) | {Drill.DEFENDING: Skill(1, 1, 0)}
    details = {
        drill: suggestion(Overview(skills=skills), NextStep(drill), "").detail
        for drill in (Drill.OPENING, Drill.DEFENDING)
    }
    assert [drill for drill in details if "most to gain" in details[drill]] == [Drill.DEFENDING]
