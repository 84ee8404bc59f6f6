"""The shell around one table: it keeps the seats' tokens, the journal and the timer."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Sequence
from typing import Protocol

from sixmax_server.clock import Alarm, Clock
from sixmax_server.journal import Journal
from sixmax_server.journal_file import JournalFile
from sixmax_server.saver import Saver
from sixmax_server.table.inputs import Ask, CarryOn, Halt, Input, Sit, Start, Tick
from sixmax_server.table.table import Decks, Table
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.events import Entry, GameEnded, TableOpened
from sixmax_shared.protocol.messages import Request
from sixmax_shared.view import Seat

_FAREWELL_SECONDS = 5

Observer = Callable[[Sequence[Entry]], None]


class Viewer(Protocol):
    def notice(self, entries: Sequence[Entry]) -> None:
        """These entries are now in the journal."""

    def stall(self, reason: str | None) -> None:
        """The table has stopped because it cannot save, or with None, can save again."""

    def dismiss(self, code: str, reason: str) -> None: ...


class Room:
    """The game starts, or resumes, once every seat is taken and connected.

    `open_people` and `open_bots` count the seats that anyone may take without a token. With a
    `file`, nobody hears of an event before it is on the disk, and a game that the file already
    holds takes the place of `opening`.
    """

    def __init__(
        self,
        opening: TableOpened,
        decks: Decks,
        open_people: int = 0,
        open_bots: int = 0,
        clock: Clock | None = None,
        file: JournalFile | None = None,
    ) -> None:
        self.waits_for_bots = True
        self.finished = asyncio.Event()
        self.observers: list[Observer] = []
        """Trusted code in this process: it is given every later entry unredacted."""
        self.on_refusal: Callable[[Seat, RefusedError], None] | None = None
        self._open = {"person": open_people, "bot": open_bots}
        self._deserted = asyncio.Event()
        self._clock = clock or Clock()
        self._alarm: Alarm | None = None
        self._seats: dict[str, Seat] = {}  # By token.
        self._viewers: dict[int, Viewer] = {}  # By player.
        self._saver = Saver(file, self._clock, self._publish, self._stall) if file else None
        self._stalled: str | None = None
        self._was_paused = False
        self.journal = Journal(file)
        past = file.read() if file else []
        self._resuming = bool(past)
        if past:
            self.table = Table.restore(past, decks, self._clock.now())
            self._publish(past)
            self._handle(Halt())
        else:
            self.table, entries = Table.open(opening, decks)
            self._commit(entries)

    def playing_time(self) -> int:
        return self.table.playing_time(self._clock.now())

    @property
    def started(self) -> bool:
        return self.table.view.button is not None

    def reserve(self, name: str, bot: str | None = None, token: str | None = None) -> str:
        """Seat a player who will connect later. Returns the seat's token: `token`, or a new one."""
        self._handle(Sit(name, bot))
        return self.token_for(max(self.table.view.seats.values(), key=lambda s: s.player), token)

    def token_for(self, seat: Seat, token: str | None = None) -> str:
        self._seats[token := token or new_token()] = seat
        return token

    def has_open_seat(self, bot: str | None) -> bool:
        return self._open[_kind(bot)] > 0

    def take_open_seat(self, name: str, bot: str | None) -> str:
        if not self.has_open_seat(bot):
            raise RefusedError(Code.TABLE_FULL, f"There is no free seat for a {_kind(bot)}.")
        token = self.reserve(name, bot)
        self._open[_kind(bot)] -= 1
        return token

    def seat_of(self, token: str) -> Seat | None:
        for known, seat in self._seats.items():
            if secrets.compare_digest(known.encode(), token.encode()):
                return seat
        return None

    def attach(self, seat: Seat, viewer: Viewer) -> None:
        if earlier := self._viewers.get(seat.player):
            earlier.dismiss(Code.REPLACED, "Your seat was taken over by a newer connection.")
        self._viewers[seat.player] = viewer
        self._deserted.clear()
        if self._stalled:
            viewer.stall(self._stalled)
        self._begin_if_ready()
        if self._saver and seat.bot is None:
            self._saver.begin()

    def detach(self, seat: Seat, viewer: Viewer) -> None:
        if self._viewers.get(seat.player) is viewer:
            del self._viewers[seat.player]
        if not self._viewers:
            self._deserted.set()

    async def played_out(self) -> None:
        """Wait for the end of the game, and a moment more for the players to be told."""
        await self.finished.wait()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._deserted.wait(), _FAREWELL_SECONDS)

    def ask(self, seat: Seat, request: Request) -> None:
        if self._stalled:
            raise RefusedError(Code.STALLED, "The table has stopped until it can save again.")
        try:
            self._handle(Ask(seat.player, request))
        except RefusedError as refusal:
            if self.on_refusal:
                self.on_refusal(seat, refusal)
            raise

    def close(self) -> None:
        self._set_alarm(None)
        if self._saver:
            self._saver.close()

    def _begin_if_ready(self) -> None:
        view = self.table.view
        awaited = (seat for seat in view.seats.values() if seat.bot is None or self.waits_for_bots)
        here = all(seat.player in self._viewers or (seat.bot and seat.out) for seat in awaited)
        if self._stalled or not here or len(view.seats) < view.rules.seats:
            return
        if self._resuming:
            self._resuming = False
            self._handle(CarryOn())
        if not self.started:
            self._handle(Start())

    def _handle(self, given: Input) -> None:
        entries = self.table.handle(given, self._clock.now())
        self._set_alarm(self.table.next_deadline)
        self._commit(entries)

    def _set_alarm(self, when: int | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if when is None else self._clock.call_at(when, self._tick)

    def _tick(self) -> None:
        self._handle(Tick())

    def _commit(self, entries: Sequence[Entry]) -> None:
        if self._saver:
            self._saver.save(entries)
        else:
            self._publish(entries)

    def _publish(self, entries: Sequence[Entry]) -> None:
        self.journal.commit(entries)
        for observer in self.observers:
            observer(entries)
        for viewer in self._viewers.values():
            viewer.notice(entries)
        if entries and isinstance(entries[-1].event, GameEnded):
            self.finished.set()

    def _stall(self, failure: str | None) -> None:
        advice = "Nothing is lost: play goes on by itself once the game can be saved."
        self._stalled = failure and f"{failure} {advice}"
        for viewer in self._viewers.values():
            viewer.stall(self._stalled)
        if failure:
            self._was_paused = self.table.view.paused
            self._handle(Halt())
        else:
            self._handle(CarryOn(stay_paused=self._was_paused))
            self._begin_if_ready()


def new_token() -> str:
    return secrets.token_urlsafe(18)


def _kind(bot: str | None) -> str:
    return "person" if bot is None else "bot"
