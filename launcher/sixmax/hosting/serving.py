"""Runs the tables of `sixmax serve`."""

import asyncio
import contextlib
import gc
import secrets
import signal
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sixmax.hosting.bot_supervisor import cancel_all
from sixmax.hosting.served_games import ServedGame, ServerJournal, journal_path, open_journal
from sixmax.hosting.served_table import ServedTable
from sixmax.hosting.server_socket import ServerSocket
from sixmax.processes.memory import check_lineups
from sixmax.reports.server_log import log, log_page, table_title
from sixmax_bots.roster.lineup import Lineup
from sixmax_server.clock import Clock
from sixmax_server.journal.saver import Saver
from sixmax_server.lobby.room import Room
from sixmax_shared.config.setup import Hosting, Setup, short_id
from sixmax_shared.errors import InputError, StoreError
from sixmax_shared.rules.events import TableOpened
from sixmax_shared.rules.table_rules import Speed

_GC_THRESHOLDS = 20_000, 20, 100  # A full collection over thousands of sockets stops every table.


class ServeOptions(NamedTuple):
    """With `only`, that game is resumed, and no other table is opened."""

    lineups: Sequence[Lineup]
    humans: int
    hosting: Hosting
    speed: Speed | None
    new: bool
    level: str = "normal"
    only: ServedGame | None = None


class _Table(NamedTuple):
    label: str
    opening: TableOpened
    bots: tuple[str, ...]


async def serve_tables(options: ServeOptions) -> None:
    """Returns when every game has ended and no rematch is waited for, or when asked to stop."""
    gc.set_threshold(*_GC_THRESHOLDS)
    with contextlib.ExitStack() as stack:
        server_socket = stack.enter_context(contextlib.closing(ServerSocket(options.hosting)))
        host, port = server_socket.host, server_socket.port
        path = options.only.path if options.only else journal_path(host, port)
        try:
            journal = stack.enter_context(open_journal(path))
            problems = journal.problems
        except StoreError as error:
            if options.only:
                raise
            journal, problems = None, [f"the games are not being saved: {error}"]
        if options.new:  # Before the saved games are given up.
            check_lineups(options.lineups)
        tables, notes = list(_tables(options, journal)), []
        check_lineups([_to_start(table, journal) for table in tables])
        hosting = options.hosting
        if journal:
            saved = journal.games | journal.ended
            resumed = [saved.get(table.label) for table in tables]
            hosting = _with_saved_access(options.hosting, resumed)
            notes = _notes(options, hosting, journal, tables)
            server_socket.set_access(hosting)
            hosting = replace(hosting, port=port, last_port=None)
        setups = {
            label: Setup("", bots, opening.rules, opening.speed, hosting, options.level)
            for label, opening, bots in tables
        }
        stores_setups = not (options.only and options.only.saved.access_lost)
        if journal and stores_setups:
            journal.file.save_setups(setups)
        lobby, saver = server_socket.lobby, Saver(journal.file, Clock()) if journal else None
        served = [
            ServedTable(lobby, journal, saver, label, opening, setups[label], stores_setups)
            for label, opening, _ in tables
        ]
        for table in served:
            stack.callback(table.close)
            if options.speed:
                table.runner.room.set_speed(options.speed)
        rooms = [table.runner.room for table in served]
        async with server_socket.open() as address:
            lines = _startup_lines(options, server_socket, rooms)
            log("\n".join([*lines, *notes]))
            log_page(lobby.addresses[0])
            for problem in problems:
                print(f"sixmax: {problem}", file=sys.stderr)
            await _run_until_stopped(address, served)


def _tables(options: ServeOptions, journal: ServerJournal | None) -> Iterator[_Table]:
    if only := options.only:
        if journal is None or only.label not in journal.games:
            raise InputError(f"the game {short_id(only.saved)} is no longer saved")
        yield _Table(only.label, only.opening, only.saved.setup.bots)
    for number, (rules, bots) in enumerate(options.lineups, 1):
        opening = TableOpened(
            rules,
            options.speed or "normal",
            seeded=False,
            game_id=secrets.token_hex(8),
            sealed=True,
            hosted=True,
            open_people=options.humans,
            open_bots=options.hosting.open_bots,
            # A table that waits for bots to connect can be watched from its first hand anyway.
            paced=options.speed is not None or not options.hosting.open_bots,
        )
        label = journal.label(number, opening, bots, options.new) if journal else str(number)
        yield _Table(label, opening, bots)


def _to_start(table: _Table, journal: ServerJournal | None) -> Lineup:
    rules, game = table.opening.rules, journal.games.get(table.label) if journal else None
    return Lineup(rules, game.saved.bots_left if game and rules.entrants else table.bots)


def _with_saved_access(asked: Hosting, resumed: Sequence[ServedGame | None]) -> Hosting:
    """A resumed game keeps its password and its encryption, unless the flags give others."""
    saved = [game.saved.setup.hosting for game in resumed if game and game.saved.setup.hosting]
    passwords = {each.password for each in saved if each.password}
    if asked.password is None and len(passwords) > 1:
        raise InputError("these tables were saved with different passwords: give --password")
    if asked.password is None and passwords:
        asked = replace(asked, password=passwords.pop())
    if asked.cert is None and (secure := next((each for each in saved if each.cert), None)):
        asked = replace(asked, cert=secure.cert, key=secure.key)
    return asked


def _notes(
    options: ServeOptions, hosting: Hosting, journal: ServerJournal, tables: Sequence[_Table]
) -> list[str]:
    notes = []
    if hosting.password != options.hosting.password:
        notes.append("The password is the one that the resumed game had.")
    opened = {table.label for table in tables}
    for label, game in () if options.only else journal.games.items():
        if label not in opened:
            notes.append(
                "An unfinished game here is not one of those asked for now. To go on with it "
                f"instead: sixmax resume {short_id(game.saved)}"
            )
    return notes


def _startup_lines(
    options: ServeOptions, server_socket: ServerSocket, rooms: Sequence[Room]
) -> Iterator[str]:
    first, *others = server_socket.listening_on
    yield f"Listening on {first}"
    yield from (f"Also on {other}" for other in others)
    address = server_socket.lobby.addresses[0]
    if options.humans:
        yield f"To take a seat: sixmax join {address}"
    else:
        yield f"To watch: sixmax join {address} --watch"
    if options.hosting.open_bots:
        yield f"To seat a bot: sixmax bot average --connect {address}"
    for number, room in enumerate(rooms, 1):
        title = table_title(number, room.view.rules)
        if room.view.finished:
            yield f"{title}: Its game had just ended. Waiting a moment for a rematch."
        elif room.resumed and options.only:
            yield f"{title}: Resuming its unfinished game."
        elif room.resumed:
            yield f"{title}: Resuming its unfinished game; --new starts afresh."
        if room.view.rules.format == "cash" and not options.humans:
            yield f"{title}: A cash game of bots goes on until you stop it with Ctrl-C."


async def _run_until_stopped(address: str, tables: Sequence[ServedTable]) -> None:
    tasks = [asyncio.create_task(table.runner.run(address)) for table in tables]
    games = asyncio.gather(*tasks)

    def stop_if_idle() -> None:
        if all(table.runner.idle for table in tables):
            games.cancel()

    for table in tables:
        table.on_idle = stop_if_idle
    if sys.platform != "win32":  # As a container's first process, a server would ignore SIGTERM.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, games.cancel)
    try:
        await asyncio.wait([games])
    finally:
        await cancel_all(tasks)
        with contextlib.suppress(asyncio.CancelledError):
            await games
