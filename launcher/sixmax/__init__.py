"""Sixmax: no-limit Texas hold'em and five-card draw for up to six seats.

The names in `__all__` are the whole Python API. The modules of this package and the
`sixmax_*` packages are internal.
"""

from sixmax_bots.api.bot import Bot, Event
from sixmax_bots.api.turn import Play, Player, Turn
from sixmax_shared.cards.card import Card
from sixmax_shared.errors import InputError
from sixmax_shared.odds.answers import BestHand, Comparison, DrawOption, Equity, Odds
from sixmax_shared.odds.tools import compare, discard, equity, hand, odds
from sixmax_shared.rules.actions import Action

__version__ = "0.1.0"
__all__ = [
    "Action",
    "BestHand",
    "Bot",
    "Card",
    "Comparison",
    "DrawOption",
    "Equity",
    "Event",
    "InputError",
    "Odds",
    "Play",
    "Player",
    "Turn",
    "__version__",
    "compare",
    "discard",
    "equity",
    "hand",
    "odds",
]
