"""A tournament of many tables as a whole: its players, their stacks and seats, and its clock."""

from dataclasses import dataclass, field

from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.view.seat import Seat


@dataclass(slots=True)
class Field:
    """It is read-only but for `apply`. A stack is as it was after that player's last hand."""

    players: dict[int, Seat] = field(default_factory=dict)  # By player, with those who are out.
    started: bool = False
    registration_open: bool = True  # Until it closes, no place is final.
    level: ev.Level | None = None  # None until the start.
    blinds: Blinds | None = None
    break_until: int | None = None  # A playing time.
    bubble: ev.Bubble = "ahead"
    final_table: bool = False
    skipped: bool = False  # To the result.

    @property
    def left(self) -> list[Seat]:
        """Those who are still in."""
        return [seat for seat in self.players.values() if not seat.out]

    @property
    def people_in(self) -> list[Seat]:
        return [seat for seat in self.players.values() if seat.bot is None and not seat.out]

    @property
    def tables(self) -> dict[int, list[Seat]]:
        """Those in use, in order, each with its players in the order of their seats."""
        tables: dict[int, list[Seat]] = {}
        for seat in sorted(self.players.values(), key=lambda seat: (seat.table, seat.number)):
            if seat.table:
                tables.setdefault(seat.table, []).append(seat)
        return tables

    @property
    def hand_for_hand(self) -> bool:
        return self.bubble == "on" and len(self.tables) > 1

    @property
    def average_stack(self) -> int:
        """Rounded down."""
        left = self.left
        return sum(seat.stack for seat in left) // max(1, len(left))

    def rank_of(self, seat: Seat) -> int:
        """The place of one who has one, and otherwise by chips. Equal stacks share a rank."""
        return seat.place or 1 + sum(other.stack > seat.stack for other in self.players.values())

    def apply(self, event: ev.FieldEvent) -> None:
        match event:
            case ev.Registered():
                self._register(event)
            case ev.Unregistered():
                del self.players[event.player]
            case ev.StatusChanged():
                seat = self.players[event.player]
                seat.connected, seat.away, seat.leaving = event.connected, event.away, event.leaving
            case ev.TournamentStarted():
                self.started = True
            case ev.LevelStarted():
                self.level, self.blinds, self.break_until = event.level, event.blinds, None
            case ev.BreakStarted():
                self.break_until = event.ends_at
            case ev.RegistrationClosed():
                self.registration_open = False
            case ev.Moved():
                seat = self.players[event.player]
                seat.table, seat.number = event.table, event.seat
            case ev.StacksCounted():
                for player, chips in event.stacks:
                    self.players[player].stack = self.players[player].starting_stack = chips
            case ev.Eliminated():
                seat = self.players[event.player]
                seat.place, seat.table, seat.stack, seat.starting_stack = event.place, 0, 0, 0
            case ev.BubbleChanged():
                self.bubble = event.bubble
            case ev.FinalTableReached():
                self.final_table = True
            case ev.SkippedToResult():
                self.skipped = True

    def _register(self, entry: ev.Registered) -> None:
        """Everyone who is out has now been outlasted by this player too."""
        new = Seat(0, entry.player, entry.name, entry.stack, entry.bot)
        seat = self.players.setdefault(entry.player, new)
        for other in self.players.values():
            if other is not seat and other.place and other.place <= (seat.place or other.place):
                other.place += 1
        seat.rebuys += seat.out
        seat.place, seat.stack, seat.starting_stack = None, entry.stack, entry.stack
        seat.away = False
