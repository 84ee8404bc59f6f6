"""A bot against its baseline: the differences between sittings that are otherwise the same."""

import heapq
from collections.abc import Sequence
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from sixmax_server.arena.comparison import WinRateComparison, compare
from sixmax_server.arena.plan import Plan, baseline_name
from sixmax_server.arena.standings import Side, Standings
from sixmax_server.arena.tally import Segment, SittingResult, new_tallies
from sixmax_server.arena.win_rate import WinRate

_LISTED_HANDS = 5


class ChangedHand(NamedTuple):
    """One deal, by its numbers among all the hands played, and the chips that each version won."""

    hand: int
    net: int
    baseline_hand: int
    baseline_net: int


class Baseline:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.standings = Standings(plan)
        """Of the baseline's sittings, in which it is the first bot."""
        self.differences = Standings(plan, of_differences=True)
        """Of each sitting less its copy, so that they get the intervals that any results would."""
        self.sides = Side(plan.specs[0], (0,)), Side(baseline_name(plan.baseline), (0,))
        self.changed_hands = 0
        self.most_changed: list[ChangedHand] = []

    @property
    def difference(self) -> WinRate:
        """How far the first bot is ahead of the baseline."""
        return (self.differences.rates if self.plan.is_match else self.differences.prizes)[0]

    def comparison(self) -> WinRateComparison:
        ahead, behind = self.sides[::-1] if self.difference.won < 0 else self.sides
        return compare(self.differences, ahead, behind, self.difference)

    def add(self, block: Sequence[SittingResult], hands_before: int) -> None:
        """`block` has the sittings of both versions, in order."""
        self.standings.add([each for each in block if self.plan.is_baseline(each.sitting)])
        differences = []
        for new, old in pairwise(block):
            if self.plan.is_baseline(old.sitting) and old.sitting == new.sitting + 1:
                differences.append(_difference(new, old))
                self._note_changes(new, old, hands_before + 1)
            hands_before += new.hands
        self.differences.add(differences)

    def _note_changes(self, new: SittingResult, old: SittingResult, first: int) -> None:
        changed = [
            ChangedHand(first + at, net, first + new.hands + at, old_net)
            for at, (net, old_net) in enumerate(zip(new.nets, old.nets, strict=False))
            if net != old_net
        ]
        self.changed_hands += len(changed)
        self.most_changed = heapq.nlargest(
            _LISTED_HANDS, self.most_changed + changed, lambda h: abs(h.net - h.baseline_net)
        )


def _difference(new: SittingResult, old: SittingResult) -> SittingResult:
    """After Ctrl-C one may be shorter, and then only the deals that both finished count."""
    segments = [
        Segment(a.hands, list(map(sub, a.won, b.won)), list(map(sub, a.moves, b.moves)))
        for a, b in zip(new.segments, old.segments, strict=False)
        if a.hands == b.hands or new.games
    ]
    hands = sum(each.hands for each in segments)
    tallies = new_tallies(len(new.tallies))
    for tally, a, b in zip(tallies, new.tallies, old.tallies, strict=True):
        tally.hands, tally.prize = hands, a.prize - b.prize
    return SittingResult(new.sitting, tallies, hands, min(new.games, old.games), segments)
