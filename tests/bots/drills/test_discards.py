import pytest

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_bots.drills.discards import puzzle
from sixmax_client.wording.draw_hands import describe_draw
from sixmax_server.set_table import SetHandTable
from sixmax_shared.hands.hand_record import HandRecord, play_of
from sixmax_shared.learning.set_hand import HERO
from sixmax_shared.rules import events as ev


@pytest.mark.parametrize("seed", range(6))
def test_a_puzzle_plays_at_the_real_table_and_the_review_agrees_with_it(seed):
    found = puzzle(seed)
    wrong = next(each for each in found.choices if not each.right)
    assert len({frozenset(each.decision.discards) for each in found.choices}) == 32
    assert all(each.right == (each.loss_bb == 0) for each in found.choices)
    right = [
        found.hint.advice.option(each.decision).discard for each in found.choices if each.right
    ]
    assert len({len(each.cards) for each in right if not each.deception}) == 1
    table = SetHandTable(found.hand, "instant")
    entries = play_of(table.opening + table.play(wrong.decision))
    first = next(at for at, each in enumerate(entries) if isinstance(each.event, ev.HandStarted))
    *bets, draw = StrategyCoach().review([HandRecord(tuple(entries[first:]), HERO)]).decisions
    assert {each.grade for each in bets} == {"good"}
    assert draw.advice.best.decision == found.best.decision
    assert draw.loss_bb == wrong.loss_bb


@pytest.mark.slow
def test_puzzles_vary_and_follow_the_seed():
    found = [puzzle(seed) for seed in range(20)]
    answers = [describe_draw(each.hint.spot.cards, each.best.decision.discards) for each in found]
    for kind in ("standing pat", "three to a pair", "one to a flush", "straight", " and "):
        assert any(kind in each for each in answers), kind
    assert puzzle(3) == found[3]
