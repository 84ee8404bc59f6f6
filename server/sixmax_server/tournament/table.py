"""One of a tournament's many tables. It plays the hands that the director starts."""

from collections.abc import Sequence
from typing import Self

from sixmax_server.table.between_hands import positions_of
from sixmax_server.table.table import Decks, Secrets, Table
from sixmax_shared.protocol.messages import Answer
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.events import Entry
from sixmax_shared.rules.positions import Positions
from sixmax_shared.rules.table_rules import TEMPO
from sixmax_shared.view.table_view import TableView

FOR_EVERY_TABLE = frozenset(
    {ev.SpeedChanged, ev.ClockChanged, ev.RevealChanged, ev.PrizesChanged, ev.Kicked}
)
_NEXT_HAND_MS, _BUTTON_MS, _ARRIVAL_MS = 250, 900, 2500


class TournamentTable(Table):
    """Times are the director's playing time, and the director numbers the entries afresh."""

    def __init__(self, decks: Decks, secrets: Secrets) -> None:
        super().__init__(decks, secrets)
        self.hurried = False
        """Whether it leaves out its pauses."""
        self.positions: Positions | None = None
        """Of its last hand, unless it has been empty since."""
        self.has_button = False
        self._deal_after = 0, 0  # A time, and the pause that follows it at the normal speed.

    @classmethod
    def rebuilt(cls, entries: Sequence[Entry], decks: Decks, secrets: Secrets) -> Self:
        """From the tournament's opening, its own entries, and those `FOR_EVERY_TABLE`."""
        view = TableView()
        view.apply(entries[0])
        view.field, view.paced = None, True  # The director has the field, and says when to hurry.
        return cls.restore(entries[1:], decks, entries[-1].at, secrets, (view, entries[0]))

    @property
    def deal_at(self) -> int:
        """The next hand waits a moment, and longer for a person who has just sat down."""
        at, pause = self._deal_after
        return at + (0 if self.hurried else round(pause * TEMPO[self.view.speed]))

    def follow(self, event: ev.Event, at: int) -> Entry:
        """Takes in an event of the director's."""
        return self._emit(event, at)

    def answer(self, player: int, answer: Answer, at: int) -> None:
        """The move is shown by a later `advance`. Raises RefusedError."""
        seat = self.view.seat_of(player)
        assert seat
        self._act(seat, answer, at)

    def advance(self, at: int) -> list[Entry]:
        """Emits all that is due, and sets the next deadline."""
        return self._emit_due(at)

    def fresh_turn(self) -> ev.TurnStarted | None:
        """The open turn with a new id and clock, unless it has been answered."""
        return self._next_turn() if self.view.turn and not self._queue else None

    def _pause_before(self, event: ev.Event) -> int:
        return 0 if self.hurried else super()._pause_before(event)

    def _record(self, entry: Entry) -> None:
        super()._record(entry)
        match event := entry.event:
            case ev.HandStarted():
                self.positions, self.has_button = positions_of(event), True
            case ev.HandEnded():
                self._wait(entry.at, _NEXT_HAND_MS)
            case ev.ButtonDrawn():
                self.has_button = True
                self._wait(entry.at, _BUTTON_MS)
            case ev.PlayerSeated(bot=None) if entry.at:
                self._wait(entry.at, _ARRIVAL_MS)
            case ev.PlayerLeft() if not self.view.seats:
                self.positions, self.has_button = None, False

    def _wait(self, at: int, pause: int) -> None:
        self._deal_after = max(self._deal_after, (at, pause), key=sum)
