import random

import pytest
from msgspec.structs import replace

from sixmax_server.redaction import redact
from sixmax_shared.rules import events as ev
from sixmax_shared.view.morale import STEADY, Morale
from tests.helpers.games import Game, wild_action

START = Game().events(ev.HandStarted)[0]
CALLED = ev.Acted(0, "call", 20, 20, False)


class Run:
    """Player 1 wins from the other five, or loses to them."""

    def __init__(self):
        self.morale, self.stacks = Morale(), [1500] * 6

    def hands(self, *results):
        for won in results:
            players = tuple(ev.Entrant(n, n + 1, "", s, "safe") for n, s in enumerate(self.stacks))
            self.stacks = [self.stacks[0] + won, *(s - won // 5 for s in self.stacks[1:])]
            self.morale.apply(replace(START, players=players))
            if won:
                self.morale.apply(CALLED)
            self.morale.apply(ev.HandEnded(tuple(self.stacks)))
        return self.morale.of(1)


@pytest.mark.parametrize("lost", [150, 180, 200])
def test_five_lost_hands_and_a_short_stack_bring_it_near_the_bottom(lost):
    assert 0 <= Run().hands(*[-lost] * 5) <= 2


def test_a_winning_run_brings_it_near_the_top():
    assert Run().hands(*[250] * 5) == pytest.approx(9, abs=0.5)


def test_it_comes_back_to_steady_with_time():
    run = Run()
    low = run.hands(600, *[0] * 20, -200, -200, -200)
    levels = [run.hands(0) for _ in range(20)]
    assert low < 3.5
    assert levels == sorted(levels)
    assert levels[-1] == pytest.approx(STEADY, abs=0.15)


def test_a_short_stack_weighs_for_as_long_as_it_is_short():
    assert Run().hands(-1200, *[0] * 40) == pytest.approx(3, abs=0.1)


@pytest.mark.parametrize("seed", range(3))
def test_it_moves_only_as_a_hand_ends_and_nothing_hidden_moves_it(seed):
    game, rng = Game(seed), random.Random(seed)
    game.play_out(lambda turn: wild_action(turn.legal, rng))
    seeing_all, looking_on, before = Morale(), Morale(), [STEADY] * 6
    for entry in game.entries:
        seeing_all.apply(entry.event)
        looking_on.apply(redact(entry, None).event)
        levels = [seeing_all.of(player) for player in range(1, 7)]
        assert levels == [looking_on.of(player) for player in range(1, 7)]
        assert levels == before or isinstance(entry.event, ev.HandEnded)
        assert all(0 <= level <= 10 for level in levels)
        before = levels
    assert before != [STEADY] * 6
