"""The bots' moods, as the player is shown them."""

from bisect import bisect
from typing import NamedTuple

from sixmax_shared.config.personas import EXPERT, TILTING_STYLES
from sixmax_shared.rules import events as ev
from sixmax_shared.view.morale import STEADY, Morale
from sixmax_shared.view.table_view import Seat, TableView

WORDS = ("shaken", "glum", "steady", "upbeat", "cocky")
_BOUNDS = (2, 3.75, 6.25, 8)
_WORTH_TELLING = 2  # Of morale, so that one who hovers at a bound is not told of at every hand.


class Mood(NamedTuple):
    morale: float

    @property
    def step(self) -> int:
        """From -2 to 2."""
        return bisect(_BOUNDS, self.morale) - 2

    @property
    def word(self) -> str:
        return WORDS[self.step + 2]


class Moods:
    """They need the game from its start, so a hand that is replayed alone has none."""

    def __init__(self) -> None:
        self._morale = Morale()
        self._from_the_start = False
        self._told: dict[int, Mood] = {}  # By player.

    def restore(self, morale: Morale) -> None:
        self._morale, self._from_the_start = morale, True

    def apply(self, event: ev.Event) -> None:
        self._from_the_start |= type(event) is ev.TableOpened
        self._morale.apply(event)

    def of(self, seat: Seat) -> Mood | None:
        """Only the built-in characters have one."""
        if seat.out or not self._from_the_start:
            return None
        if seat.bot in TILTING_STYLES:
            return Mood(self._morale.of(seat.player))
        return Mood(STEADY) if seat.bot == EXPERT else None

    def take_news(self, view: TableView) -> list[str]:
        """A sentence for each mood that has changed much since it was last told."""
        news = []
        for seat in view.seats.values():
            mood, told = self.of(seat), self._told.get(seat.player, Mood(STEADY))
            if not (mood and seat.stack) or mood.step == told.step:
                continue
            if abs(mood.morale - told.morale) >= _WORTH_TELLING:
                self._told[seat.player] = mood
                news.append(f"{seat.name} looks {mood.word}{'' if mood.step else ' again'}.")
        return news
