"""Runs one game: feeds it requests and timer ticks, saves its events, and publishes them."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from sixmax_server.clock import Alarm, Clock
from sixmax_server.decks import fresh_secret
from sixmax_server.journal.checkpoints import Checkpointer
from sixmax_server.journal.journal import Journal
from sixmax_server.journal.saver import Saver
from sixmax_server.lobby.admission import place_newcomer, take_seat
from sixmax_server.lobby.credentials import Credentials, Member
from sixmax_server.lobby.limits import OTHER_REQUESTS, RateLimiter
from sixmax_server.lobby.presence import PresenceTracker
from sixmax_server.table.inputs import Ask, Halt, Input, Note, Resume, Sit, Start, Tick
from sixmax_server.table.seating import seats_for_bots
from sixmax_server.table.table import Decks, Table
from sixmax_server.tournament.director import Director
from sixmax_shared.errors import Code, DamagedError, RefusedError, StoreError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.events import Entry, GameEnded, Hired, Kicked, SpeedChanged, TableOpened
from sixmax_shared.rules.table_rules import Speed
from sixmax_shared.view.table_view import Seat, TableView

RESUME_MS = 60_000
"""How long a resumed game with no owner waits for the others, once the first is back."""
_DISCONNECT_SECONDS = 5
_PLAY = msg.Act, msg.Discard, msg.Show, msg.Skip

Observer = Callable[[Sequence[Entry]], None]


class Viewer(Protocol):
    def on_entries(self, entries: Sequence[Entry]) -> None:
        """These entries are now in the journal."""

    def on_stall(self, reason: str | None) -> None:
        """Why the table has stopped for now, or None once it goes on."""

    def disconnect(self, code: str, reason: str) -> None: ...


class Room:
    """The game starts once every seat is taken and connected, or when the host says so.

    With a `saver`, no event is sent before it is on the disk, and a game saved under `label` is
    resumed. Without one, the game goes on from `past`. If there is neither, `opening` starts a new
    game. The table and the server's own bots keep their checkpoints in the folder `checkpoints`.

    A tournament of many tables has a Director in place of the Table. It always ends, so it is
    resumed from all its events, with no checkpoint of its own.
    """

    def __init__(
        self,
        opening: TableOpened,
        decks: Decks,
        clock: Clock | None = None,
        saver: Saver | None = None,
        label: str = "",
        past: Sequence[Entry] = (),
        checkpoints: Path | None = None,
    ) -> None:
        self.checkpoints = checkpoints
        self.waits_for_bots = True
        self.finished = asyncio.Event()
        self.observers: list[Observer] = []
        """Trusted code in this process: it is given every later entry unredacted."""
        self.on_fault: Callable[[Seat, msg.Fault], None] | None = None
        self.on_rematch: Callable[[int], None] = _no_rematch
        self.on_change: Callable[[], None] = lambda: None
        """Called when someone connects or disconnects, and at the end of the game."""
        self.seat_own_bot: Callable[[str | None], None] = _no_bots
        """Seats one of the server's own bots: of that style, or of any."""
        self.credentials = Credentials()
        self.left_after_end: set[int] = set()  # No event can follow the end to say so.
        self._empty = asyncio.Event()
        self._empty.set()
        self._clock = clock or Clock()
        self._alarm: Alarm | None = None
        self._alarm_at = 0
        self.viewers: dict[int, Viewer] = {}  # By player.
        self._present: dict[int, str] = {}  # Their names.
        self._request_limiter = RateLimiter(OTHER_REQUESTS)
        self._saver, self.label = saver, label
        self._unsaved: list[Entry] | None = []  # Held until someone joins, to leave no file.
        self._stalled: str | None = None
        self._was_paused = self._start_asked = False
        self._resume_by: int | None = None
        self._checkpointer = Checkpointer(None if opening.rules.entrants else checkpoints)
        checkpoint, past = self._checkpointer.read(saver.file, label) if saver else (None, past)
        older = checkpoint.last.n if checkpoint else 0
        self.journal = Journal(saver.file if saver else None, label, older)
        self.resumed = bool(checkpoint or past)
        entries, now = past if self.resumed else [Entry(1, 0, opening)], self._clock.now()
        self.table: Table | Director
        if opening.rules.entrants:
            self.table = Director(entries, decks, now, fresh_secret)
        else:
            after = (checkpoint.view, checkpoint.last) if checkpoint else None
            self.table = Table.restore(entries, decks, now, fresh_secret, after)
        self.view = self.table.view
        self.audience = self.table.audience if isinstance(self.table, Director) else None
        self.credentials.follow([*(checkpoint.admissions if checkpoint else ()), *past])
        (self._publish if self.resumed else self._commit)(entries)
        self.presence = PresenceTracker(self.view, self.credentials.guests)
        self._resuming = self.view.started
        if saver:
            saver.follow(label, self._publish, self._stall)
        if self.resumed:
            self._handle(Halt() if self.view.started else Resume())

    def playing_time(self) -> int:
        return self.table.playing_time(self._clock.now())

    def entries_after(self, n: int) -> list[Entry]:
        """Up to a page. On damage the checkpoint goes, so that the next resume finds it too."""
        try:
            return self.journal.after(n)
        except DamagedError:
            self._checkpointer.discard()
            raise

    def has_event(self, n: int, at: int) -> bool:
        with contextlib.suppress(StoreError):
            return 0 < n <= len(self.journal) and self.entries_after(n - 1)[0].at == at
        return False

    def reserve(self, name: str, bot: str | None = None, spec: str | None = None) -> str:
        """Seat a player who will connect later. Returns the seat's token."""
        notes = [Note(Hired(self.view.players + 1, spec))] if spec and spec != bot else []
        self._handle(Sit(name, bot), *notes)
        return self.credentials.issue(Member(self.view.players, name, bot))

    def seat_for_rematch(self, inputs: Sequence[Input], start: bool) -> None:
        """With `start`, the game starts as though the host had asked."""
        self._handle(*inputs)
        self._start_asked = start

    def absentees(self) -> list[Seat]:
        return self.presence.absentees(self._clock.now())

    def admit(self, join: msg.Join, known: Member | None, address: str) -> tuple[Member, str]:
        """Gives a seat or a place to watch, unless `known` has one. Returns their token too."""
        if known and (self.view.name_of(known.player) or self.view.finished):
            return known, join.token or ""
        self._refuse_if_stalled()
        member, token, inputs = place_newcomer(
            self.view, self.credentials, self.absentees(), join, known, address
        )
        self._handle(*inputs)
        return member, token

    def attach(self, member: Member, viewer: Viewer) -> None:
        self.attach_all({member: viewer})

    def attach_all(self, arrivals: Mapping[Member, Viewer]) -> None:
        for member, viewer in arrivals.items():
            if earlier := self.viewers.get(member.player):
                earlier.disconnect(Code.REPLACED, "Your seat was taken over by a newer connection.")
            self.viewers[member.player], self._present[member.player] = viewer, member.name
            self._empty.clear()
            if self._stalled:
                viewer.on_stall(self._stalled)
        awaited = any(m.bot is None or m.player in self.credentials.guests for m in arrivals)
        if awaited and self._resuming and not (self._resume_by or self.presence.owner):
            self._resume_by = self._clock.now() + RESUME_MS
        self._update_presence()
        if self._saver and self._unsaved is not None and (awaited or self.view.running):
            entries, self._unsaved = self._unsaved, None
            self._commit(entries)
        self.on_change()

    def detach(self, member: Member, viewer: Viewer) -> None:
        if self.viewers.get(member.player) is viewer:
            del self.viewers[member.player]
            self._present.pop(member.player, None)
            self._update_presence()
            self.on_change()
        if not self.viewers:
            self._empty.set()

    async def wait_until_over(self) -> None:
        """Wait for the end of the game, and a moment more for the players to be told."""
        await self.finished.wait()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._empty.wait(), _DISCONNECT_SECONDS)

    def ask(self, player: int, request: msg.Request | msg.Fault | msg.Rematch) -> None:
        if isinstance(request, msg.Fault):
            if self.on_fault and (seat := self.view.entrant(player)):
                self.on_fault(seat, request)
            return
        self._refuse_if_stalled()
        if isinstance(request, _PLAY):
            self._apply(Ask(player, request))
        elif isinstance(request, msg.Rematch):
            self.on_rematch(player)
        elif isinstance(request, msg.Leave) and self.view.finished and self.view.hosted:
            self.left_after_end.add(player)
        else:
            self._ask_other(player, request)
        self._update_presence()

    def set_speed(self, speed: Speed) -> None:
        """For the `--speed` flag, which needs no host."""
        if speed != self.view.speed and not self.view.finished:
            self._handle(Note(SpeedChanged(speed)))

    def shows_all_cards_to(self, player: int) -> bool:
        return False

    def is_here(self, player: int) -> bool:
        return player in self.viewers

    def wait_for(self, player: int) -> None:
        """Pauses the game until this player has reconnected."""
        self.viewers.pop(player, None)
        if self.view.running:
            self._resuming = True
            self._handle(Halt())

    def report_suspension(self, reason: str | None) -> None:
        """Tells every client why the clock has stopped, or with None, that it runs again."""
        for viewer in () if self._stalled else self.viewers.values():
            viewer.on_stall(reason)

    def close(self) -> None:
        self.viewers.clear()
        self._empty.set()
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if self._saver:
            self._saver.drop(self.label)

    def _ask_other(self, player: int, request: msg.Request) -> None:
        view, now = self.view, self._clock.now()
        if view.hosted and self._request_limiter.is_spent(player, now):
            raise RefusedError(Code.TOO_FAST, "That is too much at once: wait a moment.")
        if isinstance(request, msg.TakeSeat):
            self._apply(take_seat(view, self.credentials, self.absentees(), player, request))
        else:
            self._apply(Ask(player, request))
        self._request_limiter.charge(player, now)
        match request:
            case msg.SeatBot():
                self.seat_own_bot(request.style)
            case msg.StartGame():
                for _ in range(seats_for_bots(view) if request.fill else 0):
                    self.seat_own_bot(None)
                self._start_asked = True
            case msg.Pause(paused) if self._resuming:
                self._resume(stay_paused=paused)
            case msg.Kick():
                self._present.pop(request.player, None)

    def _disconnect_kicked(self, kicked: Kicked) -> None:
        self._present.pop(kicked.player, None)
        if viewer := self.viewers.pop(kicked.player, None):
            code, done = (Code.BANNED, "banned") if kicked.banned else (Code.KICKED, "removed")
            viewer.disconnect(code, f"The host has {done} you from the table.")

    def _refuse_if_stalled(self) -> None:
        if self._stalled:
            raise RefusedError(Code.STALLED, "The table has stopped until it can save again.")

    def _update_presence(self) -> None:
        """Acts on who is connected now: starts or resumes the game, and updates the host."""
        view = self.view
        may_matter = view.hosted or self._resuming or not view.started
        if may_matter and not (self._stalled or view.finished):
            self._apply_presence(view, self._clock.now())
        self._set_alarm()

    def _apply_presence(self, view: TableView, now: int) -> None:
        overdue = self._resume_by is not None and now >= self._resume_by
        if self._resuming and (overdue or self._all_here()):
            # A lone player's re-entry waits, as it did.
            self._resume(stay_paused=not view.hosted and bool(view.people_to_reenter))
        while view.hosted and not view.finished:
            if (next_input := self.presence.next_input(self._present, now)) is None:
                break
            self._apply(next_input)
        if not view.started and (self._start_asked or not view.vacancies) and self._all_here():
            self._start_asked = False
            with contextlib.suppress(RefusedError):  # Someone left after the host had asked.
                self._apply(Start())

    def _resume(self, stay_paused: bool = False) -> None:
        self._resuming, self._resume_by = False, None
        self._apply(Resume(stay_paused))

    def _all_here(self) -> bool:
        seats = self.view.entrants
        return all(seat.player in self.viewers or not self._awaits(seat) for seat in seats)

    def _awaits(self, seat: Seat) -> bool:
        if seat.player in self.credentials.guests:
            return not (seat.out or self._start_asked or (seat.away and self.view.started))
        return seat.bot is None or (self.waits_for_bots and not (seat.out or seat.leaving))

    def _handle(self, *inputs: Input) -> None:
        self._apply(*inputs)
        self._set_alarm()

    def _apply(self, *inputs: Input) -> None:
        now = self._clock.now()
        entries = []
        for given in inputs:
            entries += self.table.handle(given, now)
        self.credentials.follow(entries)
        self._commit(entries)

    def _set_alarm(self) -> None:
        """One that rings too early is kept, since most turns end long before their clocks."""
        when = self.table.next_deadline
        if not (self._stalled or self.view.finished):
            for wait in (self.presence.deadline, self._resume_by):
                if wait is not None and (when is None or wait < when):
                    when = wait
        if self._alarm and when is not None and self._alarm_at <= when:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if when is not None:
            self._alarm, self._alarm_at = self._clock.call_at(when, self._tick), when

    def _tick(self) -> None:
        self._alarm = None
        self._apply(Tick())
        self._update_presence()

    def _commit(self, entries: Sequence[Entry]) -> None:
        if self._saver is None:
            self._publish(entries)
        elif self._unsaved is None:
            self._saver.save(self.label, entries)
        else:
            self._unsaved += entries

    def _publish(self, entries: Sequence[Entry]) -> None:
        self.journal.commit(entries)
        self._checkpointer.follow(entries)
        for viewer in self.viewers.values():  # First, so that a bot thinks while observers work.
            viewer.on_entries(entries)
        for observer in self.observers:
            observer(entries)
        for entry in entries if self.view.hosted else ():
            if isinstance(entry.event, Kicked):
                self._disconnect_kicked(entry.event)
        if entries and isinstance(entries[-1].event, GameEnded):
            self.finished.set()
            self.on_change()

    def _stall(self, failure: str | None) -> None:
        advice = "Nothing is lost: play goes on by itself once the game can be saved."
        self._stalled = failure and f"{failure} {advice}"
        for viewer in self.viewers.values():
            viewer.on_stall(self._stalled)
        if failure:
            self._was_paused = self.view.paused
            self._handle(Halt())
        else:
            self._handle(Resume(stay_paused=self._was_paused))
            self._update_presence()


def _no_rematch(_player: int) -> None:
    raise RefusedError(Code.NOT_ALLOWED, "This table plays no rematch.")


def _no_bots(_style: str | None) -> None:
    raise RefusedError(Code.NOT_ALLOWED, "This server has no bots of its own.")
