"""The advice for any turn in five-card draw."""

import numpy as np
from msgspec.structs import replace

from sixmax_bots.coach.draw.bets import DrawEstimate
from sixmax_bots.coach.draw.discards import discard_options
from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.strategy.draw.hands import CATEGORY, GRADES, tables, unblocked
from sixmax_shared.cards.ranking import Category
from sixmax_shared.review.advice import Advice, DrawRange
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action, Decision


class DrawAdviser:
    """A `sixmax_shared.review.advice.Adviser`, for the spot at which the view stands."""

    def __init__(self, hero: DrawView) -> None:
        self._hero = hero

    def advise(self, spot: Spot, also: Decision | None = None, bluffs: bool = False) -> Advice:
        """`bluffs` is whether a player who stands pat means to bet afterwards."""
        if spot.is_discard:
            options = discard_options(self._hero, spot, bluffs)
            best = options[0]
            assert best.discard
            equity = best.discard.equity
            advice = Advice(source="expert", options=tuple(options), best=best, equity=equity)
        else:
            action = also if isinstance(also, Action) else None
            advice = DrawEstimate(self._hero, spot).advice(action)
        return replace(advice, draw_range=self._opponent_range(spot))

    def _opponent_range(self, spot: Spot) -> DrawRange:
        tracker = self._hero.tracker
        weights = tracker.beliefs.ranges[tracker.number_of(spot.opponent.seat)]
        weights = weights * unblocked(spot.cards)[: len(weights)]
        finals = weights if len(weights) == GRADES else weights @ tables().finals
        chances = np.bincount(CATEGORY[:GRADES], finals, len(Category)) / finals.sum()
        return DrawRange(tuple(chances.round(4).tolist()))
