"""Which puzzles a run asks for, and which process makes them."""

from collections import Counter
from unittest import mock

import pytest
from msgspec.structs import replace

from sixmax_client.learning.drills import jobs
from sixmax_client.learning.drills.plan import Plan
from sixmax_shared.errors import StoreError
from sixmax_shared.learning.progress import Skill
from sixmax_shared.learning.puzzles import Drill, Sequel
from sixmax_shared.learning.ratings import Rating
from tests.helpers.drills import CheapTrainer, DrillRig, TwoPuzzles, real_puzzle


def orders(drill=None, seed=None, skills=(), due=0, rating=1500):
    skill = lambda each: dict(skills).get(each, Skill(0, 0, 0))  # noqa: E731
    scores = mock.Mock(rating=Rating(rating), skill=skill, mistakes_due=lambda: due)
    plan = Plan(drill, seed, scores)
    plan._rng.seed(seed or 0)
    return [plan.order() for _ in range(400)]


def drills(**options):
    return Counter(each.drill for each in orders(**options))


def test_the_mix_leans_to_the_weakest_skill_and_to_mistakes_that_are_due():
    assert set(drills()) == set(jobs.HOLDEM)
    (weakest, most), (_, next_most) = drills(skills={Drill.DISCARDS: Skill(9, 9, 1)}).most_common(2)
    assert (weakest, most > 2 * next_most) == (Drill.DISCARDS, True)
    assert drills(due=1).most_common(1)[0][0] is Drill.MISTAKES


def test_a_seed_gives_everyone_the_same_puzzles():
    assert orders(seed=5) == orders(
        seed=5, due=3, rating=2000, skills={Drill.OPENING: Skill(9, 9, 0)}
    )


def test_a_stronger_player_gets_harder_puzzles():
    def mean(rating):
        made = []
        for order in orders(Drill.OPENING, rating=rating)[:50]:
            jobs.make(order, mock.Mock(trainer=CheapTrainer()), made.append)
        return sum(each.puzzle.difficulty for each in made) / len(made)

    assert mean(1000) + 0.4 < mean(2100)


def work(rig, process):
    while any(each is process for _, each in rig.analyst.jobs):
        rig.analyst.work_once(process)
    return rig.wait(1)


@pytest.mark.parametrize("seed", [None, 1])
def test_a_quick_puzzle_stands_in_for_a_slow_one_unless_there_is_a_seed(seed):
    rig = DrillRig(Drill.POSTFLOP, seed=seed, trainer=CheapTrainer())
    quick = rig.analyst.processes[0]
    for _ in range(1 if seed else 6):
        work(rig, quick).keys("f", "enter")
    assert (len(rig.run.answers), rig.run.waiting) == ((1, True) if seed else (6, False))


@pytest.mark.slow
def test_a_hand_is_played_on_while_the_slow_process_is_busy():
    rig = DrillRig(Drill.POSTFLOP, trainer=TwoPuzzles())
    quick = rig.analyst.processes[0]
    work(work(rig, quick), quick)
    rig.game.choices.answer(rig.run.puzzle.best.decision, 0)
    first = rig.frame() and rig.run.puzzle
    assert rig.keys("enter").run.puzzle.hand.so_far[: len(first.hand.so_far) + 1] == (
        *first.hand.so_far,
        first.best.decision,
    )


def test_a_flop_comes_with_its_sequels_so_that_no_answer_waits_for_the_solver():
    flop = real_puzzle(Drill.OPENING)
    spot = replace(flop.hint.spot, street="flop")
    flop = replace(flop, state=b"solved", hint=replace(flop.hint, spot=spot))
    trainer = mock.Mock(puzzle=lambda *_: flop, play_on=lambda *_: Sequel((), None))
    rig = DrillRig(Drill.POSTFLOP, trainer=trainer)
    while rig.run.waiting:
        rig.analyst.work_once()
        rig.frame()
    assert rig.wait(1).keys("f").run.verdict
    assert not rig.run.awaits_sequel


def test_the_mix_goes_on_with_a_history_that_cannot_be_read():
    trainer = CheapTrainer()
    trainer.find_mistakes = mock.Mock(side_effect=StoreError("It is damaged."))
    rig = DrillRig(trainer=trainer)
    rig.analyst.work()
    assert trainer.find_mistakes.called
    assert rig.ready().answer().keys("enter").ready().game.choices.turn
