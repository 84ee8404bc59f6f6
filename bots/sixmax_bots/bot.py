"""What a bot is, and what it is given to decide on."""

import random
from abc import ABC, abstractmethod
from functools import cached_property

from sixmax_shared.cards import Cards, face_up
from sixmax_shared.events import Event
from sixmax_shared.rules.actions import Action, Legal
from sixmax_shared.view import TableView


class Turn:
    """The decision that `view` is waiting for."""

    def __init__(self, view: TableView, seed: int) -> None:
        assert view.turn, "nobody is to act"
        self.view = view
        self.number = view.turn.turn
        self.legal: Legal = view.turn.legal
        self.me = view.seats[view.turn.seat]
        self._seed = seed

    @property
    def cards(self) -> Cards:
        return face_up(self.me.cards)

    @cached_property
    def rng(self) -> random.Random:
        """Depends on the seed and the turn's number alone, so a restarted bot plays on the same."""
        return random.Random(f"turn/{self._seed}/{self.number}")

    def raise_to(self, chips: float) -> Action:
        """The nearest legal raise, or a call where there is none."""
        if self.legal.raise_range is None:
            return self.legal.all_in
        least, most = self.legal.raise_range
        return Action("raise", min(max(round(chips), least), most))


class Bot(ABC):
    thinks = True
    """False where deciding is quicker than handing the turn to a thread."""

    def observe(self, event: Event) -> None:  # noqa: B027 (a bot need not remember anything)
        """Given every event that the seat is sent, from the start of the game."""

    @abstractmethod
    def decide(self, turn: Turn) -> Action: ...
