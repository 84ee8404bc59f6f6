"""Sixmax: no-limit Texas hold'em for up to six seats.

The names in `__all__` are the whole Python API. The modules of this package and the
`sixmax_*` packages are internal.
"""

from sixmax_bots.bot import Bot, Event
from sixmax_bots.turn import Play, Player, Turn
from sixmax_shared.cards import Card
from sixmax_shared.rules.actions import Action

__version__ = "0.1.0"
__all__ = ["Action", "Bot", "Card", "Event", "Play", "Player", "Turn", "__version__"]
