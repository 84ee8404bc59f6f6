"""Drills at the window's table."""

from contextlib import closing
from datetime import date
from unittest import mock

import pytest

from sixmax_client.scenes.chart.screen import ChartScreen
from sixmax_client.scenes.lobby.new_game import NewGameScreen
from sixmax_client.wording.learning import drills as words
from sixmax_client.wording.learning.ratings import points
from sixmax_shared.errors import StoreError
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.rules.actions import Action
from tests.helpers.drills import (
    CheapTrainer,
    DrillRig,
    TwoPuzzles,
    hand_of_two_puzzles,
    real_puzzle,
)

DAY = date(2026, 3, 9)


def opening(**options):
    return DrillRig(**{"drill": Drill.OPENING, "trainer": CheapTrainer()} | options).ready()


def stored(drill=Drill.OPENING):
    with closing(Progress.of_user()) as progress:
        return progress.skill(drill).answers


def said(rig):
    return " ".join(rig.texts)


def test_a_drag_is_saved_and_judged_at_once_and_enter_brings_the_next_puzzle(home):
    rig = opening(home=home)
    first = rig.run.puzzle
    assert "big blinds deep" in said(rig)
    assert not {"%", "Answer"} & {*said(rig), *said(rig).replace(":", " ").split()}
    rig.drag(rig.layout.own_cards.centre, rig.layout.muck.centre)
    fold = first.choice_for(Action("fold"))
    assert (rig.run.verdict.choice, stored()) == (fold, 1)
    assert words.headline(first, fold) in rig.texts
    assert words.reason(first, fold, rig.game.choices.amounts) in said(rig)
    assert points(rig.run.verdict.change.points) in rig.texts
    while rig.analyst.jobs:
        rig.analyst.work_once()
    assert rig.keys("enter").game.choices.turn
    assert rig.run.puzzle.hand != first.hand


def test_the_pile_and_presets_have_the_puzzles_sizes_and_another_counts_as_the_nearest():
    rig = opening()
    sizes, sizing = words.sizes_asked(rig.run.puzzle), rig.game.choices.sizing
    assert (sizing.to, list(sizing.presets.values())) == (sizes[0], sizes)
    rig.keys(*str(sizes[0] + 5), "enter")
    assert rig.run.verdict.choice.decision == Action("raise", sizes[0])
    assert f"Your {sizes[0] + 5:,} counts as the puzzle’s nearest size" in said(rig)


def test_discards_are_dragged_and_judged_before_any_card_is_drawn():
    rig = DrillRig(
        Drill.DISCARDS, seed=1, trainer=mock.Mock(puzzle=lambda *_: real_puzzle(Drill.DISCARDS))
    )
    best = rig.ready().run.puzzle.best
    for card in best.decision.discards:
        rig.drag(rig.card(str(card)), rig.layout.muck.centre).wait(1)
    rig.keys("d" if best.decision.discards else "s").wait(5)
    assert (rig.run.verdict.choice, "Right" in rig.texts) == (best, True)
    assert len(rig.game.view.me.cards) == 5 - len(best.decision.discards)


def test_the_chart_opens_only_after_the_answer_and_not_by_a_double_press():
    rig = opening().keys("c", "c")
    assert (rig.run.verdict.decision, rig.app.front) == (Action("call"), None)
    assert isinstance(rig.wait(1).keys("c").app.front, ChartScreen)
    assert "Next (Enter)" in rig.keys("escape").texts


def test_leaving_a_puzzle_costs_nothing_and_ends_the_processes(home):
    rig = opening(home=home).click("Back")
    assert isinstance(rig.app.front, NewGameScreen)
    assert (stored(), rig.analyst.processes) == (0, [])


def test_a_dead_coach_is_reported_after_the_puzzle_and_can_be_started_again(home):
    rig = opening(home=home)
    rig.analyst.kill(*rig.analyst.processes)
    assert words.CANNOT_GO_ON not in rig.answer().texts
    assert "The process ended. Your answers so far are saved." in said(rig.keys("enter"))
    assert rig.wait(1).click("Try again").ready().game.choices.turn
    assert (stored(), rig.run.streak) == (1, 1)


def test_a_store_that_cannot_be_written_warns_once_and_the_drill_goes_on():
    rig = opening()
    with mock.patch.object(Progress, "record", side_effect=StoreError("The disk is full.")):
        assert "The disk is full." in said(rig.answer())
        assert "not saved" in rig.click("Play on").texts
        rig.keys("enter").ready().answer()
    assert (rig.app.front, rig.run.streak) == (None, 2)


@pytest.mark.slow
def test_the_daily_set_rises_resumes_and_counts_once(home):
    def take(count, day=DAY, home=home):
        rig, asked = opening(drill=None, day=day, home=home), []
        for _ in range(count):
            asked.append(rig.run.puzzle)
            rig.answer().keys("enter").ready()
        return rig, asked

    whole = take(5, home=None)[1]
    assert len({each.drill for each in whole}) == 5
    assert whole == sorted(whole, key=lambda each: each.difficulty)
    assert take(2)[1] + take(3)[1] == whole
    again = take(0)[0]
    assert "5 of 5 right" in said(again)
    assert again.analyst.started == 0
    rig, following = take(5, date(2026, 3, 10))
    assert not set(following) & set(whole)
    assert "Your streak is 2 days" in said(rig)


def test_each_due_mistake_comes_once_and_then_the_drill_says_that_none_is_left():
    trainer = CheapTrainer(["a", "b", "c"])
    rig, asked = opening(drill=Drill.MISTAKES, trainer=trainer), []
    while not rig.app.front:
        asked.append(rig.run.puzzle.mistake)
        while rig.analyst.jobs:  # They are made ahead while this one is still due.
            rig.analyst.work_once()
            rig.frame()
        trainer.mistakes.remove(asked[-1])
        rig.answer().keys("enter").ready()
    assert asked == ["a", "b", "c"]
    assert words.NOTHING_DUE in rig.texts


@pytest.mark.slow
def test_a_hand_waits_at_the_verdict_and_is_then_played_to_its_end():
    first, sequel = hand_of_two_puzzles()
    rig = opening(drill=Drill.POSTFLOP, trainer=TwoPuzzles()).answer().wait(5)
    game = rig.game
    assert (game.view.board, game.view.turn) == (first.hint.spot.board, None)
    rig.click("Play on (Enter)")
    assert (rig.game, rig.run.puzzle) == (game, sequel.puzzle)
    assert game.choices.turn.legal == sequel.puzzle.hint.spot.legal
    while rig.run.verdict is None or rig.run.hand_goes_on:
        rig.keys("enter").ready().answer()
    for _ in range(20):
        rig.wait(2)
    assert rig.run.play.is_over
    assert game.result in rig.texts


def test_the_table_has_its_title_and_no_open_seats_while_the_first_puzzle_is_made():
    texts = DrillRig(Drill.OPENING).texts
    assert (texts.count("Opening"), "Dealing…" in texts) == (2, True)
    assert not {"Open seat", "Taking seats…"} & set(texts)
