"""An arena's results so far: its blocks, added up in order."""

from itertools import combinations
from typing import NamedTuple

from sixmax_server.arena.plan import Plan
from sixmax_server.arena.tally import Outcome, Tally
from sixmax_server.arena.win_rate import WinRate

_MOST_POINTS = 600


class Side(NamedTuple):
    """Copies of one bot count together, unless every bot is a copy of one."""

    name: str
    bots: tuple[int, ...]


class Standings:
    """Its size does not grow with the match."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.hands = self.games = self.blocks = 0
        self.seconds = 0.0
        self.tallies = [Tally() for _ in plan.specs]
        self.rates = [WinRate() for _ in plan.specs]
        self.prizes = [WinRate() for _ in plan.specs]
        """Of a game, where `rates` are of a hand."""
        self.sides = _sides(plan.specs)
        self.gaps = {pair: WinRate() for pair in combinations(range(len(self.sides)), 2)}
        """How far the first side is ahead: in big blinds in a match, and otherwise in prizes."""
        self.curve: list[tuple[int, tuple[float, ...]]] = [(0, (0.0,) * len(plan.specs))]
        """Hands played, and each bot's big blinds so far, at up to a few hundred points."""
        self._spacing = 1

    def add(self, outcome: Outcome) -> bool:
        """Returns whether it counts: a game that was stopped does not."""
        if not (outcome.games or (outcome.hands and self.plan.is_match)):
            return False
        self._extend_curve(outcome)
        self.hands, self.games = self.hands + outcome.hands, self.games + outcome.games
        self.blocks += 1
        for bot, tally in enumerate(outcome.tallies):
            self.tallies[bot].add(tally)
            self.rates[bot].add(tally.big_blinds, tally.hands)
            self.prizes[bot].add(tally.prize / 100, 1)
        match = self.plan.is_match
        won = [tally.big_blinds if match else tally.prize / 100 for tally in outcome.tallies]
        means = [sum(won[bot] for bot in side.bots) / len(side.bots) for side in self.sides]
        for (first, second), gap in self.gaps.items():
            gap.add(means[first] - means[second], outcome.hands if match else 1)
        return True

    def _extend_curve(self, outcome: Outcome) -> None:
        steps, totals = len(outcome.curves[0]), self.curve[-1][1]
        for step, won in enumerate(zip(*outcome.curves, strict=True), 1):
            totals = tuple(total + more for total, more in zip(totals, won, strict=True))
            if len(self.curve) > 1 and self.curve[-1][0] - self.curve[-2][0] < self._spacing:
                self.curve.pop()
            self.curve.append((self.hands + outcome.hands * step // steps, totals))
            if len(self.curve) > _MOST_POINTS:
                self.curve = self.curve[::2]  # Its length is odd, so the last point stays.
                self._spacing = 2 * self.curve[-1][0] // _MOST_POINTS


def _sides(specs: tuple[str, ...]) -> list[Side]:
    if len(set(specs)) == 1:
        return [Side(f"{spec} #{bot + 1}", (bot,)) for bot, spec in enumerate(specs)]
    return [
        Side(name, tuple(bot for bot, spec in enumerate(specs) if spec == name))
        for name in dict.fromkeys(specs)
    ]
