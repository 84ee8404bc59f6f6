"""What a bot is."""

from abc import ABC, abstractmethod

from sixmax_bots.turn import Turn
from sixmax_shared.events import Event
from sixmax_shared.rules.actions import Action


class Bot(ABC):
    """Made with no arguments, afresh for each game."""

    def observe(self, event: Event) -> None:  # noqa: B027 (a bot need not remember anything)
        """Given every event that the seat may see, in order, from the start of the game."""

    @abstractmethod
    def decide(self, turn: Turn) -> Action:
        """Called whenever it is this bot's turn."""
