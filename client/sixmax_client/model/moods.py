"""The bots' moods, as the player is shown them."""

from bisect import bisect
from typing import NamedTuple

from sixmax_shared.config.personas import TILTING_STYLES
from sixmax_shared.rules import events as ev
from sixmax_shared.view.morale import STEADY, Morale
from sixmax_shared.view.table_view import Seat, TableView

_BOUNDS = (2, 3.75, 6.25, 8)
_LEAST_CHANGE = 2  # Of morale, so that a bot that hovers at a bound is not reported every hand.
_HANDS_TO_KNOW = 10  # After these, little is left of the hands at another table.


class Mood(NamedTuple):
    morale: float

    @property
    def step(self) -> int:
        """From -2 to 2."""
        return bisect(_BOUNDS, self.morale) - 2


class Moods:
    """They need the game from its start, so a hand that is replayed alone has none."""

    def __init__(self) -> None:
        self._morale = Morale()
        self._from_the_start = False
        self._reported: dict[int, Mood] = {}  # By player.
        self._table = 0
        self._unknown_for: dict[int, int] = {}  # Hands, by player.

    def restore(self, morale: Morale) -> None:
        self._morale, self._from_the_start = morale, True

    def apply(self, event: ev.Event) -> None:
        self._from_the_start |= type(event) is ev.TableOpened
        self._morale.apply(event)
        if type(event) is ev.HandStarted:
            self._table = event.table
        elif type(event) is ev.TableShown:
            self._table = 0  # Until a hand is seen there.
        elif type(event) is ev.StacksCounted:
            for player, _ in event.stacks:
                left = max(0, self._unknown_for.get(player, 0) - 1)
                self._unknown_for[player] = left if event.table == self._table else _HANDS_TO_KNOW

    def of(self, seat: Seat) -> Mood | None:
        """The mood to show at the seat. A steady one is not shown."""
        mood = self._mood(seat)
        return mood if mood and mood.step else None

    def _mood(self, seat: Seat) -> Mood | None:
        """Only the built-in characters have one. Hands that were not seen leave it unknown."""
        if seat.out or not self._from_the_start or seat.bot not in TILTING_STYLES:
            return None
        return None if self._unknown_for.get(seat.player) else Mood(self._morale.of(seat.player))

    def take_changes(self, view: TableView) -> list[tuple[Seat, Mood]]:
        """The moods that have changed much since they were last reported."""
        changes = []
        for seat in view.seats.values():
            mood, before = self._mood(seat), self._reported.get(seat.player, Mood(STEADY))
            if not (mood and seat.stack) or mood.step == before.step:
                continue
            if abs(mood.morale - before.morale) >= _LEAST_CHANGE:
                self._reported[seat.player] = mood
                changes.append((seat, mood))
        return changes
