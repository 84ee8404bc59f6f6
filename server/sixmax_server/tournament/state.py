"""A tournament's state, which only events change, and the numbering of those events."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from sixmax_server.table.table import Decks, Secrets
from sixmax_server.tournament.audience import Audience
from sixmax_server.tournament.pace import FairPace
from sixmax_server.tournament.requests import status_changes
from sixmax_server.tournament.table import FOR_EVERY_TABLE, TournamentTable
from sixmax_shared.cards.card import Cards
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.events import Entry
from sixmax_shared.view.table_view import Seat, TableView

_LOTS = -(10**9)  # Decks for lots are numbered down from here, far from any hand's.
_PLAY = ev.Dealt | ev.TurnStarted | ev.Revealed


class State:
    """Rebuilt from the entries of any number of whole steps. `at` is the playing time."""

    def __init__(self, entries: Sequence[Entry], decks: Decks, secrets: Secrets) -> None:
        self.view = TableView()
        """The field, the host and the watchers. It shows no table."""
        self.audience, self.pace = Audience(), FairPace()
        self.hands = 0  # At all tables together, which is how they are numbered.
        self.level_hands: Counter[int] = Counter()  # By table.
        self.uncounted: set[int] = set()  # The tables whose last hand the field has yet to count.
        self.last_out_at = 0
        self._hands_so_far: dict[int, list[Entry]] = {}  # By table, while it is in a hand.
        self._decks, self._draws = decks, 0
        self._new: list[Entry] = []
        self._record(entries[0])
        assert self.view.field
        self.field, rules = self.view.field, self.view.rules
        by_table = {n + 1: [entries[0]] for n in range(-(-rules.entrants // rules.seats))}
        for entry in entries[1:]:
            self._record(entry)
            if entry.table:
                by_table[entry.table].append(entry)
            for own in by_table.values() if type(entry.event) in FOR_EVERY_TABLE else ():
                own.append(entry)
        self.tables = {
            n: TournamentTable.rebuilt(own, decks, secrets) for n, own in by_table.items()
        }
        self.at = self.view.at
        for number in self.tables:
            self._number_turns(number)

    def take_new(self) -> list[Entry]:
        new, self._new = self._new, []
        return new

    def draw_deck(self) -> Cards:
        """For lots or a button. It is another after each move, or draw for a button."""
        return self._decks(_LOTS - self._draws)

    def seat_of(self, player: int) -> Seat:
        """At its table, for one who has a seat."""
        seat = self.field.players[player]
        return self.tables[seat.table].view.seats[seat.number]

    def emit(self, event: ev.Event) -> None:
        """For everyone."""
        self._add(Entry(self.view.n + 1, self.at, event))
        for table in self.tables.values() if type(event) in FOR_EVERY_TABLE else ():
            table.follow(event, self.at)

    def emit_at(self, table: int, event: ev.Event) -> None:
        if type(event) is ev.HandStarted:
            self._number_turns(table)
        self.add_from(table, [self.tables[table].follow(event, self.at)])

    def add_from(self, table: int, entries: Iterable[Entry]) -> None:
        """The table has applied them. The field is told who sits out, leaves or is cut off."""
        seats = self.tables[table].view.seats
        for entry in entries:
            self._add(Entry(self.view.n + 1, self.at, event := entry.event, table))
            if isinstance(event, ev.AwayChanged | ev.Leaving | ev.PresenceChanged):
                seat = seats[event.seat]
                known = self.field.players[seat.player]
                for change in status_changes(known, seat.connected, seat.away, seat.leaving):
                    self.emit(change)

    def move(self, moves: Sequence[ev.Moved]) -> None:
        """All leave their seats before any takes one, since the final table's are drawn afresh."""
        arrivals = []
        for move in moves:
            seat = self.seat_of(move.player) if move.origin else self.field.players[move.player]
            bank_ms = seat.bank_ms if move.origin else None
            arrivals.append(replace(_seated(seat, seat.stack), seat=move.seat, bank_ms=bank_ms))
            self.emit(move)
            if move.origin:
                self.emit_at(move.origin, _left(seat))
        for move, seated in zip(moves, arrivals, strict=True):
            self.emit_at(move.table, seated)
        for move in moves:
            self.show(move.player, move.table)

    def eliminate(self, player: int, place: int) -> None:
        table, seat = self.field.players[player].table, self.seat_of(player)
        self.emit_at(table, ev.PlayerOut(seat.number, place))
        self.emit(ev.Eliminated(player, place))
        self.emit_at(table, _left(seat))

    def show(self, player: int, number: int) -> None:
        """From here the player is sent that table's events. These bring them up to date."""
        table, first = self.tables[number], self.view.n + 1
        seats = sorted(table.view.seats.items())
        copies = [Entry(0, self.at, _seated(seat, table.view.chips_of(seat))) for _, seat in seats]
        copies += self._hands_so_far.get(number, ())
        shown = Entry(0, self.at, ev.TableShown(player, number, first + len(copies)))
        for n, entry in enumerate([shown, *copies], first):
            self._add(Entry(n, entry.at, entry.event, to=player))

    def _number_turns(self, table: int) -> None:
        """So that an answer which comes late never fits a turn at the player's next table."""
        self.tables[table].view.turns = max(each.view.turns for each in self.tables.values())

    def _add(self, entry: Entry) -> None:
        self._record(entry)
        self._new.append(entry)

    def _record(self, entry: Entry) -> None:
        self.audience.follow(entry)
        self.view.n, kind = entry.n, type(entry.event)
        if entry.to:
            return
        self._draws += kind is ev.Moved or kind is ev.ButtonDrawn
        if entry.table:
            self.view.at = entry.at
        else:
            self.view.apply(entry)
        match event := entry.event:
            case ev.HandStarted():
                self.hands = event.hand
                self.level_hands[entry.table] += 1
                self.uncounted.add(entry.table)
                self.pace.count_hand(entry.table, self.field)
                self._hands_so_far[entry.table] = [entry]
            case ev.HandEnded():
                del self._hands_so_far[entry.table]
            case ev.StacksCounted():
                self.uncounted.remove(event.table)
            case ev.Eliminated():
                self.last_out_at = entry.at
            case ev.LevelStarted():
                self.level_hands.clear()
            case _ if entry.table in self._hands_so_far and isinstance(event, _PLAY):
                self._hands_so_far[entry.table].append(entry)


def _seated(seat: Seat, stack: int) -> ev.PlayerSeated:
    who = seat.number, seat.player, seat.name, stack, seat.bot
    return ev.PlayerSeated(*who, seat.bank_ms, seat.away, seat.connected)


def _left(seat: Seat) -> ev.PlayerLeft:
    return ev.PlayerLeft(seat.number, seat.player, seat.name, seat.stack)
