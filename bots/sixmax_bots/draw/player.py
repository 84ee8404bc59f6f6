"""A character's play at five-card draw."""

from sixmax_bots.draw.discards import discard_chances
from sixmax_bots.draw.menu import advise
from sixmax_bots.draw.reader import DrawReader
from sixmax_bots.strategy.choice import Advice
from sixmax_bots.strategy.temper import Temper
from sixmax_shared.cards import Cards
from sixmax_shared.view import TableView


class DrawPlayer:
    """It answers for the open turn, with any five cards."""

    def __init__(self, talent: float, view: TableView) -> None:
        self.reader = DrawReader(talent, view)

    def advise(self, cards: Cards, temper: Temper) -> Advice:
        return advise(self.reader, cards, temper)

    def discards(self, cards: Cards, temper: Temper) -> dict[Cards, float]:
        return discard_chances(self.reader, cards, temper)
