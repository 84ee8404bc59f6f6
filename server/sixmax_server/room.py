"""The shell around one table: it keeps the seats' tokens, the journal and the timer."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Sequence
from typing import Protocol

from sixmax_server.clock import Alarm, Clock
from sixmax_server.journal import Journal
from sixmax_server.table.inputs import Ask, Input, Sit, Start, Tick
from sixmax_server.table.table import Decks, Table
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.events import Entry, TableOpened
from sixmax_shared.protocol.messages import Request
from sixmax_shared.view import Seat

_FAREWELL_SECONDS = 5

Observer = Callable[[Sequence[Entry]], None]


class Viewer(Protocol):
    def notice(self, entries: Sequence[Entry]) -> None:
        """These entries are now in the journal."""

    def dismiss(self, code: str, reason: str) -> None: ...


class Room:
    """The game starts once every seat is taken and connected.

    `open_people` and `open_bots` count the seats that anyone may take without a token.
    """

    def __init__(
        self,
        opening: TableOpened,
        decks: Decks,
        open_people: int = 0,
        open_bots: int = 0,
        clock: Clock | None = None,
    ) -> None:
        self.table, entries = Table.open(opening, decks)
        self.journal = Journal()
        self.journal.commit(entries)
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

    def playing_time(self) -> int:
        return self.table.playing_time(self._clock.now())

    @property
    def started(self) -> bool:
        return self.table.view.button is not None

    def reserve(self, name: str, bot: str | None = None, token: str | None = None) -> str:
        """Seat a player who will connect later. Returns the seat's token: `token`, or a new one."""
        self._handle(Sit(name, bot))
        token = token or new_token()
        self._seats[token] = max(self.table.view.seats.values(), key=lambda seat: seat.player)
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
        if not self.started and len(self._viewers) == self.table.view.rules.seats:
            self._handle(Start())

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
        try:
            self._handle(Ask(seat.player, request))
        except RefusedError as refusal:
            if self.on_refusal:
                self.on_refusal(seat, refusal)
            raise

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _handle(self, given: Input) -> None:
        entries = self.table.handle(given, self._clock.now())
        self.journal.commit(entries)
        for observer in self.observers:
            observer(entries)
        for viewer in self._viewers.values():
            viewer.notice(entries)
        self.close()
        if (deadline := self.table.next_deadline) is not None:
            self._alarm = self._clock.call_at(deadline, lambda: self._handle(Tick()))
        if self.table.view.finished:
            self.finished.set()


def new_token() -> str:
    return secrets.token_urlsafe(18)


def _kind(bot: str | None) -> str:
    return "person" if bot is None else "bot"
