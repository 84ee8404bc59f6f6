"""The draw strategy for one seat. `Character` imports it only at a table of draw."""

from sixmax_bots.strategy.common.policy import Policy
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.discards import discard_frequencies
from sixmax_bots.strategy.draw.policy import draw_policy
from sixmax_bots.strategy.draw.range_tracker import DrawRangeTracker
from sixmax_shared.cards.card import Cards
from sixmax_shared.view.table_view import TableView


class DrawPlayer:
    """Answers for the open turn, with any five cards."""

    def __init__(self, talent: float, view: TableView) -> None:
        self.tracker = DrawRangeTracker(talent, view)

    def policy(self, cards: Cards, style: StyleBias) -> Policy:
        return draw_policy(self.tracker, cards, style)

    def discards(self, cards: Cards, style: StyleBias) -> dict[Cards, float]:
        return discard_frequencies(self.tracker, cards, style)
