"""Sixmax: no-limit Texas hold'em and five-card draw at tables of up to six.

The names in `__all__` are the whole Python API. The other modules of this package and the
`sixmax_*` packages are internal.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sixmax import envs
    from sixmax_bots.api.bot import Bot, Event
    from sixmax_bots.api.turn import Play, Player, Turn
    from sixmax_bots.search.solving import Solution, Strategy, solve
    from sixmax_bots.search.state import State
    from sixmax_shared.cards.card import Card
    from sixmax_shared.errors import InputError
    from sixmax_shared.odds.answers import BestHand, Comparison, DrawOption, Equity, Odds
    from sixmax_shared.odds.public_range import Range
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
    "Range",
    "Solution",
    "State",
    "Strategy",
    "Turn",
    "__version__",
    "compare",
    "discard",
    "envs",
    "equity",
    "hand",
    "odds",
    "solve",
]
_EXPORTS = {
    "sixmax_bots.search.solving": ("Solution", "Strategy", "solve"),
    "sixmax_bots.search.state": ("State",),
    "sixmax_bots.api.bot": ("Bot", "Event"),
    "sixmax_bots.api.turn": ("Play", "Player", "Turn"),
    "sixmax_shared.cards.card": ("Card",),
    "sixmax_shared.errors": ("InputError",),
    "sixmax_shared.odds.answers": ("BestHand", "Comparison", "DrawOption", "Equity", "Odds"),
    "sixmax_shared.odds.public_range": ("Range",),
    "sixmax_shared.odds.tools": ("compare", "discard", "equity", "hand", "odds"),
    "sixmax_shared.rules.actions": ("Action",),
}

if not TYPE_CHECKING:  # Hidden from type checkers, which would accept any misspelt name.

    def __getattr__(name: str) -> object:
        """Imports an export when it is first used, since every command and child loads `sixmax`."""
        if name == "envs":
            return importlib.import_module("sixmax.envs")
        for module, names in _EXPORTS.items():
            if name in names:
                globals()[name] = value = getattr(importlib.import_module(module), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
