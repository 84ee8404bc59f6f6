"""All that an arena has found so far, and whether that is enough to stop."""

from collections.abc import Sequence
from typing import Literal

from sixmax_server.arena.baseline import Baseline
from sixmax_server.arena.comparison import WinRateComparison, compare_sides
from sixmax_server.arena.plan import Plan
from sixmax_server.arena.sequential import SequentialRate
from sixmax_server.arena.standings import Standings
from sixmax_server.arena.tally import SittingResult


class Outcome(Standings):
    """Its own standings leave out the baseline's sittings."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.baseline = Baseline(plan) if plan.baseline else None
        self.is_clear = False
        """Whether --until-clear has its answer."""
        self.is_futile = False
        """Whether it gave up, because the rest of the limit was unlikely to give one."""

    @property
    def is_settled(self) -> bool:
        return self.is_clear or self.is_futile

    @property
    def parts(self) -> list[Standings]:
        """All the standings that give an interval."""
        baseline = self.baseline
        return [self, baseline.standings, baseline.differences] if baseline else [self]

    @property
    def all_hands(self) -> int:
        """Of both versions."""
        return self.hands + (self.baseline.standings.hands if self.baseline else 0)

    @property
    def stopped(self) -> Literal["clear", "too_close", "limit", "interrupted"]:
        if self.is_clear:
            return "clear"
        if self.is_futile:
            return "too_close"
        finished = all(each.played == self.plan.length for each in self.parts)
        return "limit" if finished else "interrupted"

    def comparisons(self) -> list[WinRateComparison]:
        if self.baseline:
            return [self.baseline.comparison()] if self.blocks else []
        return compare_sides(self)

    def add(self, block: Sequence[SittingResult]) -> list[SittingResult]:
        """Takes a block's sittings in order, and returns those that count."""
        plan = self.plan
        # The cards of part of a block have not evened out, and a lone game has no pair.
        if (plan.until_clear or not plan.is_match) and not self._is_whole(block):
            return []
        if self.baseline:
            self.baseline.add(block, self.all_hands)
        super().add([each for each in block if not plan.is_baseline(each.sitting)])
        self.look()
        return [each for each in block if each.hands]

    def look(self) -> None:
        """At a planned look, it stops if every verdict is clear or is unlikely to become so."""
        if self.blocks in self.looks:
            unclear = [each for each in self.comparisons() if each.result != "clear"]
            self.is_clear = not unclear
            self.is_futile = bool(unclear) and all(map(self._is_futile, unclear))

    def _is_futile(self, pair: WinRateComparison) -> bool:
        if self.baseline:
            gap = self.baseline.difference
        else:
            first, second = sorted(map(self.sides.index, (pair.ahead, pair.behind)))
            gap = self.gaps[first, second]
        return isinstance(gap, SequentialRate) and gap.is_futile(self.plan.share(self.blocks))

    def _is_whole(self, block: Sequence[SittingResult]) -> bool:
        if len(block) < self.plan.sittings_per_block:
            return False
        if not self.plan.is_match:
            return all(each.games for each in block)
        hands = self.plan.planned(block[0].sitting).opening.rules.match_hands
        return all(each.hands == hands for each in block)
