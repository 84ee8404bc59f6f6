"""The director of a tournament of many tables: takes inputs and the time, and gives events."""

from collections.abc import Sequence
from typing import Self

from sixmax_server.table import seating
from sixmax_server.table.inputs import Ask, Halt, Input, Note, Resume, Sit, Start, Tick, Watch
from sixmax_server.table.requests import handle_request, not_allowed
from sixmax_server.table.table import Decks, Secrets
from sixmax_server.tournament import between_hands as between
from sixmax_server.tournament.levels import next_change
from sixmax_server.tournament.requests import handle_field_request
from sixmax_server.tournament.state import State
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.events import Entry
from sixmax_shared.view.seat import Seat

_AT_THE_TABLE = msg.SeatRequest | msg.TakeHint


class Director:
    """It is driven as a Table is. What one call returns is one step, to be saved whole.

    `view` has the field and shows no table. `audience` says who is sent which entries.
    """

    def __init__(self, entries: Sequence[Entry], decks: Decks, now: int, secrets: Secrets) -> None:
        """Rebuilds the tournament as though the last entry had just happened."""
        self._state = state = State(entries, decks, secrets)
        self.view, self.field = state.view, state.field
        self.tables, self.audience = state.tables, state.audience
        self.next_deadline = now if self.view.running else None
        """When to send a Tick, if nothing else comes first."""
        self._origin = now - state.at  # The `now` at which the playing time would have been 0.
        self._direct_at: int | None = 0  # The playing time of the next deal, level or break.

    @classmethod
    def open(
        cls, opening: ev.TableOpened, decks: Decks, secrets: Secrets = bytes
    ) -> tuple[Self, list[Entry]]:
        entries = [Entry(1, 0, opening)]
        return cls(entries, decks, 0, secrets), entries

    def playing_time(self, now: int) -> int:
        """Stands still before the start, while paused, and after the end."""
        return now - self._origin if self.view.running else self.view.at

    def handle(self, given: Input, now: int) -> list[Entry]:
        """Returns what happened. Raises RefusedError, having changed nothing, to say no."""
        state = self._state
        state.at = self.playing_time(now)
        self._take(given)
        self._origin = now - state.at
        is_answer = isinstance(given, Ask) and isinstance(given.request, msg.Answer)
        return self._advance(only_play=is_answer or isinstance(given, Tick))

    def play(self, table: int, decision: Decision | None) -> list[Entry]:
        """The arena's way: plays that table's open turn at once. None is a timeout."""
        self._state.add_from(table, self.tables[table].play(decision))
        return self._state.take_new() if self.tables[table].view.in_hand else self._advance()

    def _take(self, given: Input) -> None:
        state, view = self._state, self.view
        match given:
            case Ask(player, request):
                self._ask(player, request)
            case Sit():
                self._emit_all(seating.seat_player(view, given))
            case Watch():
                state.emit(seating.admit_watcher(view, given))
            case Note(ev.StatusChanged() as status) if self._table_of(status.player):
                self._note_presence(status)
            case Note(event):
                state.emit(event)
            case Start():
                seating.check_start(view, len(view.entrants))
                state.emit(ev.TournamentStarted())
                state.move(between.seating_of(state).first_draw())
            case Halt() if not (view.paused or view.finished):
                state.emit(ev.PauseChanged(True))
            case Resume(stay_paused):
                if view.paused and not stay_paused:
                    state.emit(ev.PauseChanged(False))
                self._restart_turns(list(self.tables))

    def _table_of(self, player: int) -> int:
        seat = self.field.players.get(player)
        return seat.table if seat else 0

    def _ask(self, player: int, request: msg.Request) -> None:
        state, view, table = self._state, self.view, self._table_of(player)
        if isinstance(request, msg.Answer):
            if not table:
                raise RefusedError(Code.STALE_TURN, "You have no seat, and so no turn.")
            self.tables[table].answer(player, request, state.at)
        elif view.finished:
            raise not_allowed("The game is over.")
        elif isinstance(request, msg.WatchTable):
            self._watch(player, request.table)
        elif table and isinstance(request, _AT_THE_TABLE):
            for event in handle_request(self.tables[table].view, player, request):
                state.emit_at(table, event)
        else:
            self._emit_all(handle_field_request(view, self.field, player, request, state.at))

    def _emit_all(self, events: Sequence[ev.Event]) -> None:
        state = self._state
        for event in events:
            if isinstance(event, ev.Registered):
                between.enter(state, event)
            else:
                state.emit(event)
            if isinstance(event, ev.ClockChanged):
                self._restart_turns([seat.table for seat in self._people_to_act()])

    def _people_to_act(self) -> list[Seat]:
        seated = (seat for seat in self.field.people_in if seat.table)
        return [s for s in seated if (t := self.tables[s.table].view.turn) and t.seat == s.number]

    def _restart_turns(self, tables: Sequence[int]) -> None:
        for table in tables:
            if turn := self.tables[table].fresh_turn():
                self._state.emit_at(table, turn)

    def _note_presence(self, status: ev.StatusChanged) -> None:
        table, seat = self._table_of(status.player), self._state.seat_of(status.player)
        changed = ev.PresenceChanged(seat.number, status.connected)
        self._state.emit_at(table, changed)
        for event in seating.sit_in_bot(self.tables[table].view, changed):
            self._state.emit_at(table, event)

    def _watch(self, player: int, table: int) -> None:
        if player not in between.onlookers(self._state):
            raise not_allowed("You can watch another table once you are out.")
        if table not in self.field.tables:
            raise RefusedError(Code.NO_SUCH_TABLE, f"Table {table} is not in play.")
        if table != self.audience.table_of(player):
            self._state.show(player, table)

    def _advance(self, only_play: bool = False) -> list[Entry]:
        """Emits every event that is due, and sets the next deadline.

        Most inputs are `only_play`, and leave nothing to direct unless a hand ends.
        """
        state, view, seen = self._state, self.view, None
        only_play &= self._direct_at is None or state.at < self._direct_at
        while view.running and seen != view.n:
            seen = view.n
            only_play &= not self._advance_hands()
            if only_play:
                break
            self._direct()
        if not (only_play or view.finished):
            between.show_onlookers_a_table(state)
        waits = [self._direct_at, *(self.tables[n].next_deadline for n in self._in_hand())]
        due = min((each for each in waits if each is not None), default=None)
        self.next_deadline = self._origin + due if view.running and due is not None else None
        return state.take_new()

    def _in_hand(self) -> list[int]:
        return [number for number, table in self.tables.items() if table.view.in_hand]

    def _advance_hands(self) -> bool:
        """Returns whether any of them ended."""
        state, playing = self._state, self._in_hand()
        for number, table in self.tables.items():
            if table.view.seats:
                state.add_from(number, table.advance(state.at))
        return playing != self._in_hand()

    def _direct(self) -> None:
        state, field = self._state, self.field
        between.suggest_prizes(state)
        between.settle(state, field.hand_for_hand or between.is_headless(state))
        if self.view.finished:
            return
        headless = between.is_headless(state)
        between.run_clock(state, headless)
        between.announce(state)
        if self.view.paused:
            return
        together = field.hand_for_hand or headless
        deals = self._deal(self._ready_tables(together), together)
        waits = deals, between.reentry_until(state), None if headless else next_change(field)
        self._direct_at = min((each for each in waits if each is not None), default=None)

    def _ready_tables(self, together: bool) -> list[int]:
        """Those that may deal once their pause is over. It also says which tables must hurry."""
        state, field = self._state, self.field
        seats = between.seating_of(state)
        with_people = {seat.table for seat in field.people_in}
        idle = [number for number in seats.tables if not self.tables[number].view.in_hand]
        halted = field.break_until is not None or (together and state.uncounted)
        # Hand-for-hand play may have just ended, with a table's last hand still to be counted.
        counted = [number for number in idle if number not in state.uncounted]
        ready = [] if halted else [number for number in counted if seats.is_fit_to_deal(number)]
        people_wait = bool(with_people.intersection(idle).difference(ready))
        cut_off = {seat.player for seat in field.players.values() if not seat.connected}
        watched = {state.audience.table_of(p) for p in between.onlookers(state) if p not in cut_off}
        skips_pauses = self.view.skips_pauses
        for number in seats.tables:
            holds_up = people_wait and number not in watched
            late = number not in with_people and (holds_up or state.pace.is_behind(number))
            self._hurry(number, late or skips_pauses)
        if together or not with_people:
            return ready
        return [number for number in ready if number in with_people or state.pace.may_deal(number)]

    def _hurry(self, number: int, hurried: bool) -> None:
        table = self.tables[number]
        if table.hurried != hurried:
            table.hurried = hurried
            self._state.add_from(number, table.advance(self._state.at))

    def _deal(self, ready: Sequence[int], together: bool) -> int | None:
        """Returns when the next of them is due, if any has to wait."""
        state = self._state
        for number in ready:
            if not self.tables[number].has_button:
                between.draw_for_button(state, number)
        due = {number: self.tables[number].deal_at for number in ready}
        if together:
            due = dict.fromkeys(due, max(due.values(), default=0))
        between.deal(state, [number for number, at in due.items() if at <= state.at])
        return min((at for at in due.values() if at > state.at), default=None)
