"""Drills in text."""

from datetime import date
from itertools import cycle
from unittest import mock

import pytest

from sixmax.coach import the_coach
from sixmax.hosting.practice_tables import open_set_table
from sixmax_client.learning.drills.run import Training
from sixmax_client.reviewing.analysis import Running
from sixmax_client.services import Services
from sixmax_client.text.drills import TextDrill
from sixmax_client.wording.learning import puzzle_spots
from sixmax_shared.errors import SixmaxError
from sixmax_shared.learning.puzzles import Drill, Sequel
from sixmax_shared.rules.actions import CALL
from tests.helpers.analyst import ManualAnalyst
from tests.helpers.drills import CheapTrainer, TwoPuzzles, hand_of_two_puzzles, real_puzzle


def train(*lines, drill=Drill.OPENING, day=None, trainer=None, interactive=False, said=None):
    analyst, said, typed = ManualAnalyst(), [] if said is None else said, iter(lines)
    analyst.coach = lambda: mock.Mock(trainer=trainer or CheapTrainer(), chart=the_coach().chart)

    def at_once(job, send):
        running = analyst(job, send)
        analyst.work()
        return Running(lambda question: (running.ask(question), analyst.work()), running.stop)

    services = Services(None, None, set_table=open_set_table, analyse=at_once)
    read = lambda: next(typed, None)  # noqa: E731
    TextDrill(services, Training(drill, day), said.append, read, interactive).play()
    return "\n".join(said)


def test_a_pipe_needs_only_moves_and_other_lines_are_explained():
    said = train("check", "banana", "", "help", "chart", "raise 1", "fold", "RAISE")
    for text in (
        "No check",
        "'banana' is not a move",
        "quit leaves",
        "A chart comes after",
        "The minimum raise",
    ):
        assert text in said
    assert (said.count("Answer: "), said.count("Puzzle ")) == (2, 3)
    assert " of 2 right" in said.splitlines()[-1]


def test_the_last_chart_is_withheld_while_it_would_answer_the_next_puzzle():
    assert "> marks" in train("fold", "chart", interactive=True)
    said = train("fold", "chart")  # The next puzzle is of the same spot.
    assert ("give this puzzle away" in said, "> marks" in said) == (True, False)


def test_the_last_chart_is_shown_during_a_puzzle_of_another_spot():
    trainer = CheapTrainer()
    drills = cycle([Drill.OPENING] * 3 + [Drill.DEFENDING] * 3)  # Each is the pick of three.
    trainer.puzzle = lambda *_: real_puzzle(next(drills))
    assert "> marks" in train("fold", "chart", trainer=trainer)


def test_a_spot_takes_a_few_lines_and_the_end_of_input_ends_the_run():
    _, spot, summary = train().split("\n\n")
    assert (len(spot.splitlines()), summary) == (3, "No puzzle was answered.")
    assert puzzle_spots.position(real_puzzle(Drill.OPENING).hand) in spot


def test_a_person_reads_the_verdict_until_enter_and_a_stray_move_answers_nothing():
    said = train("fold", "fold", "", "quit", "fold", interactive=True)
    assert (said.count("Press Enter"), said.count("Answer: "), said.count("Puzzle ")) == (2, 1, 2)


def test_the_daily_set_stops_after_five_and_is_resumed():
    day = date(2026, 3, 9)
    assert "has 3 to go" in train("fold", "fold", drill=None, day=day)
    said = train(*["fold"] * 9, drill=None, day=day)
    assert ("Puzzle 3 of 5" in said, said.count("Answer: ")) == (True, 3)
    assert "Your streak is 1 day" in said


def test_a_failing_coach_gives_its_cause_after_the_summary():
    trainer, said = CheapTrainer(), []
    trainer.puzzle = mock.Mock(side_effect=ValueError("no luck"))
    with pytest.raises(SixmaxError, match=r"cannot go on.*no luck"):
        train("fold", trainer=trainer, said=said)
    assert "No puzzle was answered." in said[-1]


def test_a_damaged_store_warns_once_and_is_left_as_it_is(home, capsys):
    home.mkdir()
    (path := home / "progress.sqlite").write_text("not a database, but long enough to be read")
    assert train("fold", "fold").count("Not saved.") == 2
    assert capsys.readouterr().err.count("not being saved") == 1
    assert path.read_text().startswith("not a database")


def test_a_damaged_store_that_stops_the_drill_is_not_also_warned_of(home, capsys):
    home.mkdir()
    (home / "progress.sqlite").write_text("not a database, but long enough to be read")
    with pytest.raises(SixmaxError, match="progress file is damaged"):
        train(drill=Drill.MISTAKES, trainer=the_coach().trainer)
    assert capsys.readouterr().err == ""


@pytest.mark.slow
def test_a_hand_is_told_to_its_showdown_with_the_moves_made_for_the_player():
    first = hand_of_two_puzzles()[0]
    table = open_set_table(first.hand, "instant")
    calls = 0
    while table._table.view.turn:
        table.play(CALL)
        calls += 1
    trainer = TwoPuzzles()
    trainer.play_on = lambda puzzle, choice: Sequel((CALL,) * (calls - 1), None)
    ending = (
        train("call", drill=Drill.POSTFLOP, trainer=trainer).split("Rating")[1].split("\n\n")[0]
    )
    assert (ending.count("(played for you)"), " show" in ending, " win" in ending) == (
        1,
        True,
        True,
    )
