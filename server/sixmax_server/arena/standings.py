"""An arena's results so far: its blocks, added up in order."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, zip_longest
from typing import NamedTuple

from sixmax_server.arena.batches import batches, first_after_change, sittings_differ
from sixmax_server.arena.plan import Plan, numbered
from sixmax_server.arena.sequential import SequentialRate, limits
from sixmax_server.arena.tally import Segment, SittingResult, Tally, new_tallies, total
from sixmax_server.arena.win_rate import WinRate

_MAX_POINTS = 600


class Side(NamedTuple):
    """Copies of one bot count together, unless every bot is a copy of one."""

    name: str
    bots: tuple[int, ...]


class Standings:
    """Its size does not grow with the match."""

    def __init__(self, plan: Plan, of_differences: bool = False) -> None:
        self.plan = plan
        self.hands = self.games = self.blocks = self.sittings = 0
        self.sittings_differ = False
        """Whether the sittings of a single-block match differed by more than chance."""
        self.play_changed = False
        """Whether play in a single-block match changed as the sittings went on."""
        self.seconds = 0.0
        self.tallies = new_tallies(len(plan.specs))
        self.sides = _sides(plan.specs)
        pairs = list(combinations(range(len(self.sides)), 2))
        comparisons = 1 if plan.baseline else len(pairs)
        self.looks = limits(plan, comparisons) if plan.until_clear else {}
        """By the blocks after which --until-clear may stop: the standard errors that it needs."""
        stack, prize = plan.stack_bb, max(plan.rules.prizes) / 100
        self.rates = [self._new_rate(stack) for _ in plan.specs]
        self.prizes = [self._new_rate(prize) for _ in plan.specs]
        """Of a game, where `rates` are of a hand."""
        shares = [(stack if plan.is_match else prize) / len(side.bots) for side in self.sides]
        self.gaps = {(a, b): self._new_rate(shares[a] + shares[b]) for a, b in pairs}
        """How far the first side is ahead: in big blinds in a match, and otherwise in prizes."""
        self.side_rates = [self._new_rate(stack) for _ in self.sides]
        self.side_prizes = [self._new_rate(prize / len(side.bots)) for side in self.sides]
        """At many tables, these two are of each side's average bot."""
        if plan.has_many_tables and not of_differences:
            self._allow_for_rare_prizes()
        self.curve: list[tuple[int, tuple[float, ...]]] = [(0, (0.0,) * len(plan.specs))]
        """Hands played, and each bot's big blinds so far, at up to a few hundred points."""
        self._spacing = 1

    @property
    def played(self) -> int:
        """In the unit of the plan's length."""
        return self.hands if self.plan.is_match else self.games

    @property
    def sitting_hands(self) -> int:
        """The most in one sitting of a match, which is fewer if it stopped in its early blocks."""
        early = self.plan.early_blocks
        return early[self.blocks - 1] if 0 < self.blocks <= len(early) else self.plan.sitting_hands

    def margin(self, bot: int, hands: float) -> float:
        """Half the 95% interval of the big blinds won in the first `hands`.

        It is `ci95` at the last hand, and before that it goes with the square root of the hands.
        """
        rate = self.rates[bot]
        return (rate.ci95 or 0) / 100 * rate.hands * math.sqrt(hands / self.hands)

    def faults(self, side: Side) -> tuple[int, int, int]:
        """Its crashes, timeouts and illegal moves."""
        tallies = [self.tallies[bot] for bot in side.bots]
        return (
            sum(each.crashes for each in tallies),
            sum(each.timeouts for each in tallies),
            sum(each.illegal for each in tallies),
        )

    def side_tally(self, side: Side) -> Tally:
        """Its bots' counts, added up."""
        pooled = Tally(places=[0] * len(self.tallies[0].places))
        for bot in side.bots:
            pooled.add(self.tallies[bot])
        return pooled

    def add(self, block: Sequence[SittingResult]) -> list[SittingResult]:
        """Takes a block's sittings, and returns those that count: a stopped game does not."""
        sittings = [each for each in block if each.games or (each.hands and self.plan.is_match)]
        if not sittings:
            return []
        self._extend_curve(sittings)
        self.blocks += 1
        self.sittings += len(sittings)
        for result in sittings:
            self.hands, self.games = self.hands + result.hands, self.games + result.games
            for mine, tally in zip(self.tallies, result.tallies, strict=True):
                mine.add(tally)
        if self.plan.is_single_block:
            self._add_batches(sittings)
        elif self.plan.is_match:
            whole = total([segment for each in sittings for segment in each.segments])
            for rate, won in self._winnings(whole):
                rate.add(won, whole.hands)
        else:
            self._add_game(sittings[0])
        return sittings

    def _new_rate(self, swing: float) -> WinRate:
        return SequentialRate(limits=self.looks, swing=swing) if self.looks else WinRate()

    def _allow_for_rare_prizes(self) -> None:
        """In a large field a bot may win nothing for many games, which is not a sure 0%.

        So no interval of prizes is narrower than it would be between equal bots, whose prizes are
        drawn from the field's without replacement.
        """
        bots, sizes = len(self.tallies), [len(side.bots) for side in self.sides]
        squares = sum((prize / 100) ** 2 for prize in self.plan.rules.prizes)
        variance = (squares - 1 / bots) / (bots - 1)
        own = zip([*self.prizes, *self.side_prizes], [1] * bots + sizes, strict=True)
        for rate, size in own:
            rate.least_variance = max(0, variance) * (1 / size - 1 / bots)
        for (first, second), gap in self.gaps.items():
            gap.least_variance = max(0, variance) * (1 / sizes[first] + 1 / sizes[second])

    def _add_game(self, game: SittingResult) -> None:
        for rate, prize, tally in zip(self.rates, self.prizes, game.tallies, strict=True):
            rate.add(tally.big_blinds, tally.hands)
            prize.add(tally.prize / 100, 1)
        for gap, lead in self._leads([tally.prize / 100 for tally in game.tallies]):
            gap.add(lead, 1)
        if self.plan.has_many_tables:
            self._add_to_sides(game)

    def _add_to_sides(self, game: SittingResult) -> None:
        for side, rate, prize in zip(self.sides, self.side_rates, self.side_prizes, strict=True):
            own = [game.tallies[bot] for bot in side.bots]
            rate.add(sum(each.big_blinds for each in own), sum(each.hands for each in own))
            prize.add(sum(each.prize for each in own) / 100 / len(own), 1)

    def _add_batches(self, sittings: Sequence[SittingResult]) -> None:
        units = batches(sittings)
        for unit in units:
            for rate, won in self._winnings(unit):
                rate.add(won, unit.hands)
        if change := first_after_change(units):
            self.play_changed, late = True, total(units[change:])
            # One sitting of all the hands would begin as these did, and go on at their late rate.
            for rate, won in self._winnings(late):
                shift = won / late.hands - rate.won / rate.hands
                # The late rate rests on fewer hands, so it is less sure.
                extra_error = (rate.ci95 or 0) * (math.sqrt(rate.hands / late.hands) - 1)
                rate.allowance = 100 * abs(shift) * (1 - 1 / len(sittings)) + extra_error
        self.sittings_differ = sittings_differ(sittings)
        for unit in (total(each.segments) for each in sittings if self.sittings_differ):
            for rate, won in self._winnings(unit):
                rate.by_sitting = rate.by_sitting or WinRate()
                rate.by_sitting.add(won, unit.hands)

    def _winnings(self, unit: Segment) -> list[tuple[WinRate, float]]:
        """Each bot's rate and each gap, with what these hands add to it."""
        return [*zip(self.rates, unit.won, strict=True), *self._leads(unit.won)]

    def _leads(self, won: Sequence[float]) -> Iterator[tuple[WinRate, float]]:
        means = [sum(won[bot] for bot in side.bots) / len(side.bots) for side in self.sides]
        return ((gap, means[first] - means[second]) for (first, second), gap in self.gaps.items())

    def _extend_curve(self, sittings: Sequence[SittingResult]) -> None:
        hands, totals = self.curve[-1]
        for rotations in zip_longest(*(each.segments for each in sittings)):
            step = total([each for each in rotations if each])
            hands += step.hands
            totals = tuple(so_far + more for so_far, more in zip(totals, step.won, strict=True))
            if len(self.curve) > 1 and self.curve[-1][0] - self.curve[-2][0] < self._spacing:
                self.curve.pop()
            self.curve.append((hands, totals))
            if len(self.curve) > _MAX_POINTS:
                self.curve = self.curve[::2]  # Its length is odd, so the last point stays.
                self._spacing = 2 * self.curve[-1][0] // _MAX_POINTS


def _sides(specs: tuple[str, ...]) -> list[Side]:
    if len(set(specs)) == 1:
        return [Side(name, (bot,)) for bot, name in enumerate(numbered(specs))]
    return [
        Side(name, tuple(bot for bot, spec in enumerate(specs) if spec == name))
        for name in dict.fromkeys(specs)
    ]
