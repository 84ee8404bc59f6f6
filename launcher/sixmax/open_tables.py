"""Tables that others connect to, with a line of output for each thing that a host would ask."""

import asyncio
import contextlib
import gc
import secrets
import signal
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sixmax.hosting import House, run_tables
from sixmax.lineup import Lineup
from sixmax.premises import Premises
from sixmax.served_games import Shelf, journal_at
from sixmax_client.narration import Narrator
from sixmax_client.new_game import Hosting
from sixmax_client.text.reports import ledger_report
from sixmax_server.clock import Clock
from sixmax_server.decks import fresh_decks
from sixmax_server.journal_file import JournalFile
from sixmax_server.room import Room
from sixmax_server.saver import Saver
from sixmax_shared import events as ev
from sixmax_shared.table_rules import Speed
from sixmax_shared.view import TableView

_NEWS = (ev.PlayerSeated, ev.PlayerLeft, ev.Kicked, ev.ButtonDrawn, ev.PlayerOut, ev.GameEnded)
_COLLECT_AFTER = 20_000, 20, 100  # A full collection over thousands of sockets stops every table.


class Evening(NamedTuple):
    lineups: Sequence[Lineup]
    humans: int
    hosting: Hosting
    speed: Speed
    new: bool
    level: str = "normal"


async def serve_tables(evening: Evening) -> None:
    """Returns when every game has ended, or when asked to stop."""
    gc.set_threshold(*_COLLECT_AFTER)
    with (
        contextlib.closing(Premises(evening.hosting)) as premises,
        journal_at(premises.host, premises.port) as journal,
    ):
        file = None if isinstance(journal, str) else journal
        rooms = list(_open_rooms(evening, file))
        tables = zip(rooms, evening.lineups, strict=True)
        houses = [House(room, lineup.bots, evening.level) for room, lineup in tables]
        for room in rooms:
            room.observers.append(_Reporter(premises.lobby.add(room), room))
        try:
            async with premises.open() as address:
                _introduce(evening, premises.lobby.addresses, rooms)
                if file is None:
                    print(f"sixmax: the games are not being saved: {journal}", file=sys.stderr)
                await _until_stopped(asyncio.create_task(run_tables(address, houses)))
        finally:
            for room in rooms:
                if file and room.finished.is_set():
                    file.forget(room.label)


def _open_rooms(evening: Evening, file: JournalFile | None) -> Iterator[Room]:
    saver, shelf = (Saver(file, Clock()), Shelf(file)) if file else (None, None)
    for number, (rules, bots) in enumerate(evening.lineups, 1):
        opening = ev.TableOpened(
            rules,
            evening.speed,
            seeded=False,
            game_id=secrets.token_hex(8),
            sealed=True,
            hosted=True,
            open_people=evening.humans,
            open_bots=evening.hosting.open_bots,
        )
        label = shelf.label(number, opening, bots, evening.new) if shelf else ""
        yield Room(opening, fresh_decks(), saver=saver, label=label)


def _introduce(evening: Evening, addresses: Sequence[str], rooms: Sequence[Room]) -> None:
    address, *others = addresses
    lines = [f"Listening on {address}", *(f"Also on {other}" for other in others)]
    lines.append(f"To {'take a seat' if evening.humans else 'watch'}: sixmax join {address}")
    lines[-1] += "" if evening.humans else " --watch"
    if evening.hosting.open_bots:
        lines.append(f"To seat a bot: sixmax bot average --connect {address}")
    for number, room in enumerate(rooms, 1):
        if room.resumed:
            lines.append(f"Table {number}: Resuming its unfinished game; --new starts afresh.")
    _say("\n".join(lines))


async def _until_stopped(tables: asyncio.Task[None]) -> None:
    """As a container's first process, a server would otherwise ignore SIGTERM."""
    stopped = asyncio.get_running_loop().create_future()
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.cancel)
    try:
        await asyncio.wait([tables, stopped], return_when=asyncio.FIRST_COMPLETED)
    finally:
        tables.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await tables


class _Reporter:
    """Keeps a view of its own, since the room's runs ahead of what has been saved."""

    def __init__(self, number: int, room: Room) -> None:
        self._number, self._view = number, TableView()
        self._narrator = Narrator(self._view, spoken=True)
        while entries := room.journal.after(self._view.n):
            for entry in entries:
                self._view.apply(entry)

    def __call__(self, entries: Sequence[ev.Entry]) -> None:
        for entry in entries:
            self._view.apply(entry)
            if isinstance(entry.event, _NEWS):
                for line in self._narrator.tell(entry.event):
                    _say(f"Table {self._number}: {line.text}")
            if isinstance(entry.event, ev.GameEnded) and self._view.rules.format == "cash":
                _say(ledger_report(self._view))


def _say(text: str) -> None:
    with contextlib.suppress(OSError):  # Nobody reads the output any more, but the games go on.
        print(text, flush=True)
