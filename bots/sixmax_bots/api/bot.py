"""The base class of every bot."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Protocol

from sixmax_bots.api.turn import Turn
from sixmax_shared.cards.card import Card
from sixmax_shared.rules.actions import Action


class Event(Protocol):
    """Something that happened at the table. docs/reference/protocol.md lists the fields."""

    @property
    def type(self) -> str: ...

    def __getattr__(self, field: str) -> Any: ...


class Bot(ABC):
    """Made with no arguments, afresh for each game."""

    def observe(self, event: Any) -> None:  # noqa: B027 (a bot need not remember anything)
        """Given every `Event` that the seat may see, in order, from the start of the game."""
        # Any, because the built-in bots match on the events' classes, which are not public.

    @abstractmethod
    def decide(self, turn: Turn) -> Action:
        """Called whenever it is this bot's turn to bet."""

    def discard(self, turn: Turn) -> Iterable[Card]:
        """The cards to give up at the draw, or none to stand pat.

        Only a bot that has this method of its own is seated at five-card draw.
        """
        return ()


def plays_draw(bot: Bot) -> bool:
    return callable(bot.discard) and getattr(bot.discard, "__func__", None) is not Bot.discard
