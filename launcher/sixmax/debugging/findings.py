"""Follows an arena's hands for each bot's worst, and for a sample that the coach can grade."""

import random
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from sixmax.coach import the_coach
from sixmax_shared.hands.bot_notes import DECISIONS
from sixmax_shared.hands.hand_record import HandRecord, play_of
from sixmax_shared.odds.equity import sampled_equities
from sixmax_shared.review.reviews import Review
from sixmax_shared.rules import events as ev
from sixmax_shared.stats.luck import RunOut, Winnings, run_outs, winnings

COACH_DECISIONS = 1000
"""For all the bots together. It is a count and not a time, so that a seed repeats the result."""
_BATCH, _BOARDS = 250, 400
_SPARE = 30  # All-ins are shortlisted by a sample of boards, whose error must not lose the worst.


class WorstHand(NamedTuple):
    hand: HandRecord  # With the bot as its player.
    won: Winnings


class Graded(NamedTuple):
    review: Review
    hands: list[HandRecord]
    played: int  # The hands that those were drawn from.


class Findings:
    """Memory does not grow with the length of the match."""

    def __init__(self, names: Sequence[str], worst: int, leaks: bool) -> None:
        self.names, self._worst = names, worst
        self._sample_size = COACH_DECISIONS // len(names) if leaks else 0
        self._shortlists: dict[str, list[tuple[float, HandRecord]]] = {name: [] for name in names}
        self._samples: dict[str, list[HandRecord]] = {name: [] for name in names}
        self._played = dict.fromkeys(names, 0)
        self._unscored: list[HandRecord] = []
        self._rng = random.Random(0)

    def add(self, hand: HandRecord) -> None:
        for each in hand.start.players if self._sample_size else ():
            if (sample := self._samples.get(each.name)) is not None:
                self._played[each.name] += 1
                if len(sample) < self._sample_size:
                    sample.append(hand._replace(player=each.player))
                elif (at := self._rng.randrange(self._played[each.name])) < len(sample):
                    sample[at] = hand._replace(player=each.player)
        if self._worst:
            self._unscored.append(hand)
            if len(self._unscored) == _BATCH:
                self._shortlist()

    def worst_hands(self, name: str) -> list[WorstHand]:
        """The largest luck-adjusted losses, in big blinds."""
        self._shortlist()
        found = [
            WorstHand(hand, winnings(_events(hand))[seat_of(hand)])
            for _, hand in self._shortlists[name]
        ]
        found.sort(key=lambda each: (each.won.adjusted_bb, each.hand.start.hand))
        return [each for each in found[: self._worst] if each.won.adjusted_bb < 0]

    def graded(self, name: str, progress: Callable[[float], object] | None) -> Graded:
        """Hands drawn at random from the whole match, up to the bot's share of the decisions."""
        drawn = random.Random(0).sample(self._samples[name], len(self._samples[name]))
        totals = accumulate(decisions_up_to(hand, hand.entries[-1].n) for hand in drawn)
        count = sum(total <= self._sample_size for total in totals)
        hands = sorted(drawn[:count], key=lambda hand: hand.start.hand)
        hands = [hand._replace(entries=tuple(play_of(hand.entries))) for hand in hands]
        return Graded(the_coach().review(hands, progress), hands, self._played[name])

    def _shortlist(self) -> None:
        hands, self._unscored = self._unscored, []
        all_ins: list[tuple[int, RunOut]] = [
            (hand.start.hand, each) for hand in hands for each in run_outs(_events(hand))
        ]
        spots, numbers = [each.spot for _, each in all_ins], [number for number, _ in all_ins]
        luck: dict[tuple[int, int], float] = {}
        for (number, run_out), due in zip(
            all_ins, sampled_equities(spots, numbers, _BOARDS), strict=True
        ):
            for seat, chips in run_out.luck(due):
                luck[number, seat] = luck.get((number, seat), 0) + chips
        for hand in hands:
            start, end = hand.start, hand.entries[-1].event
            assert isinstance(end, ev.HandEnded)
            for each, stack in zip(start.players, end.stacks, strict=True):
                if each.name in self._shortlists:
                    won = stack - each.stack - luck.get((start.hand, each.seat), 0)
                    own = hand._replace(player=each.player)
                    self._shortlists[each.name].append((won / start.blinds.big, own))
        for shortlist in self._shortlists.values():
            shortlist.sort(key=lambda each: each[0])
            del shortlist[2 * self._worst + _SPARE :]


def seat_of(hand: HandRecord) -> int:
    return next(each.seat for each in hand.start.players if each.player == hand.player)


def decisions_up_to(hand: HandRecord, event: int) -> int:
    """How many decisions the hand's player had made, with the entry of this number."""
    made = (each.event for each in hand.entries if each.n <= event)
    return sum(isinstance(each, DECISIONS) and each.seat == seat_of(hand) for each in made)


def _events(hand: HandRecord) -> list[ev.Event]:
    return [entry.event for entry in hand.entries]
