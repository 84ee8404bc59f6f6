"""The server of a game that is played or hosted from this machine, started by the launcher."""

import asyncio
import contextlib
import json
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from sixmax.hosting.server_socket import ServerSocket
from sixmax.hosting.table_runner import TableRunner
from sixmax.processes.children import read_config
from sixmax.processes.pipes import wrap_standard_output
from sixmax_server.clock import Clock
from sixmax_server.decks import fresh_decks
from sixmax_server.journal.file import JournalFile
from sixmax_server.journal.saver import Saver
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.rematch import rematch_id
from sixmax_server.lobby.room import Room
from sixmax_server.network.listener import listen
from sixmax_server.table.restaging import OWNER
from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import RefusedError, SixmaxError
from sixmax_shared.files.folders import make_private_folder
from sixmax_shared.protocol.codec import decode_entries
from sixmax_shared.protocol.messages import Request, SetClock, SetSpeed, SitOut
from sixmax_shared.rules.events import Entry, TableOpened
from sixmax_shared.runtime.running_time import RunningTime

_SUSPENDED_SECONDS = 3
_TIME_TO_START_A_BOT_MS = 10_000
_CLOSE_TIMEOUT_SECONDS = 1.5


class ServerConfig(msgspec.Struct):
    """If the journal holds a game, it is resumed at the speed that `setup` gives."""

    setup: Setup
    first_start: bool  # Otherwise the last server died, and the speed is as it left it.
    game: str = ""
    journal: str | None = None
    checkpoints: str | None = None
    stores_setup: bool = True
    past: bytes = b""  # The entries to go on from, where there is no journal.


async def serve(config: ServerConfig, launcher_time: RunningTime) -> None:
    """Unless it is hosted, the table has no open seat, and only its own tokens let anyone in."""
    async with contextlib.AsyncExitStack() as stack:
        try:
            setup, rooms = config.setup, _Rooms(config, Clock(launcher_time))
            room, token = rooms.open_first()
            lobby, serving = _listener(setup)
            runner = TableRunner(lobby, room, setup.bots, setup.level, rooms.open_rematch)
            address = await stack.enter_async_context(serving)
        except SixmaxError as error:
            print(json.dumps({"error": str(error)}), flush=True)
            return
        print(json.dumps({"address": address, "token": token}), flush=True)
        if config.setup.hosting:
            stack.callback(asyncio.create_task(_report_suspensions(runner, launcher_time)).cancel)
        await runner.run(address)


async def _report_suspensions(runner: TableRunner, launcher_time: RunningTime) -> None:
    suspended = False
    while True:
        await asyncio.sleep(1)
        if suspended != (launcher_time.silence > _SUSPENDED_SECONDS):
            suspended = not suspended
            why = "The host's Sixmax is suspended. The game waits until it runs again."
            runner.room.report_suspension(why if suspended else None)


class _Rooms:
    """Each game has a journal of its own. A rematch's files are beside the last game's."""

    def __init__(self, config: ServerConfig, clock: Clock) -> None:
        self._config, self._clock = config, clock
        self._file: JournalFile | None = None

    def open_first(self) -> tuple[Room, str]:
        """The room, and its owner's token."""
        config, setup, game = self._config, self._config.setup, self._config.game
        while setup.hosting and self._is_saved(rematch_id(game)):
            game = rematch_id(game)  # The last server died before the launcher had heard of it.
        opening = TableOpened(setup.rules_played, setup.speed, False, game, sealed=True)
        if setup.hosting:
            bots = setup.hosting.open_bots
            people = setup.rules.capacity - len(setup.bots) - bots
            opening = replace(opening, hosted=True, open_people=people, open_bots=bots)
        room = self._open(opening, decode_entries(config.past) if config.past else [])
        if not room.resumed:
            return room, room.reserve(setup.name)
        requests: list[Request] = [SetSpeed(setup.speed), SitOut(False)]
        if setup.clock is not None and not setup.hosting:
            requests.append(SetClock(setup.clock))
        for request in requests if config.first_start else ():
            with contextlib.suppress(RefusedError):  # The game is over, or the owner has no seat.
                room.ask(OWNER, request)
        return room, room.credentials.issue(Member(OWNER, setup.name, None))

    def open_rematch(self, opening: TableOpened) -> Room:
        last, room = self._file, self._open(opening)
        if last:  # The launcher deletes it once it has had the first event.
            room.observers.append(lambda _: last.close())
        return room

    def _open(self, opening: TableOpened, past: Sequence[Entry] = ()) -> Room:
        config, game = self._config, opening.game_id
        self._file = JournalFile(Path(config.journal).with_stem(game)) if config.journal else None
        saver = Saver(self._file, self._clock) if self._file else None
        if folder := Path(config.checkpoints).with_stem(game) if config.checkpoints else None:
            with contextlib.suppress(OSError):
                make_private_folder(folder)
        room = Room(opening, fresh_decks(), self._clock, saver, past=past, checkpoints=folder)
        if self._file and config.stores_setup:
            self._file.save_setups({"": config.setup})
        room.presence.owner = OWNER
        # The bots can start up during the deal, unless the clock is too short for that.
        room.waits_for_bots = room.view.rules.action_ms < _TIME_TO_START_A_BOT_MS
        return room

    def _is_saved(self, game: str) -> bool:
        if self._config.journal is None:
            return False
        with contextlib.closing(JournalFile(Path(self._config.journal).with_stem(game))) as file:
            return bool(file.labels())


def _listener(setup: Setup) -> tuple[Lobby, contextlib.AbstractAsyncContextManager[str]]:
    if setup.hosting is None:
        return (lobby := Lobby()), listen(lobby)
    server_socket = ServerSocket(setup.hosting)
    return server_socket.lobby, server_socket.open()


def main() -> None:
    wrap_standard_output()
    loop, closed = asyncio.new_event_loop(), threading.Event()

    def on_exit() -> None:
        """Lets a hosted server close its guests' connections and withdraw its announcement."""
        if config.setup.hosting:
            loop.call_soon_threadsafe(serving.cancel)
            closed.wait(_CLOSE_TIMEOUT_SECONDS)

    launcher_time = RunningTime()
    config = msgspec.convert(
        read_config(on_exit, lambda _: launcher_time.heartbeat()), ServerConfig
    )
    serving = loop.create_task(serve(config, launcher_time))
    try:
        # A broken pipe: the player left before the table opened.
        with contextlib.suppress(BrokenPipeError, asyncio.CancelledError):
            loop.run_until_complete(serving)
    except SixmaxError as error:
        sys.exit(f"sixmax: {error}")
    finally:
        closed.set()


if __name__ == "__main__":
    main()
