"""The bot behind `safe`, `average` and `aggressive`."""

from sixmax_bots.bot import Bot
from sixmax_bots.strategy import postflop, preflop
from sixmax_bots.strategy.reads import Reads
from sixmax_bots.strategy.spot import Spot
from sixmax_bots.strategy.styles import Style
from sixmax_bots.turn import Turn
from sixmax_shared.events import Event
from sixmax_shared.rules.actions import Action


class StyledBot(Bot):
    def __init__(self, style: Style) -> None:
        self._style = style
        self._reads = Reads()

    def observe(self, event: Event) -> None:
        self._reads.observe(event)

    def decide(self, turn: Turn) -> Action:
        decide = postflop.decide if turn.board else preflop.decide
        return decide(Spot(turn, self._reads), self._style)
