"""The server of a game that is played or hosted from this machine, started by the launcher."""

import asyncio
import contextlib
import json
import sys
import threading
from pathlib import Path

import msgspec

from sixmax.hosting.bot_supervisor import BotSupervisor
from sixmax.hosting.server_socket import ServerSocket
from sixmax.processes.children import read_config
from sixmax.processes.pipes import wrap_standard_output
from sixmax_server.clock import Clock
from sixmax_server.decks import fresh_decks
from sixmax_server.journal.file import JournalFile
from sixmax_server.journal.saver import Saver
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.network.listener import listen
from sixmax_server.table.restaging import OWNER
from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import RefusedError, SixmaxError
from sixmax_shared.protocol.codec import decode_entries
from sixmax_shared.protocol.messages import SetSpeed, SitOut
from sixmax_shared.rules.events import TableOpened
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
            room, token = _open_room(config, Clock(launcher_time))
            supervisor = BotSupervisor(room, config.setup.bots, config.setup.level)
            address = await stack.enter_async_context(_serving(room, config.setup))
        except SixmaxError as error:
            print(json.dumps({"error": str(error)}), flush=True)
            return
        print(json.dumps({"address": address, "token": token}), flush=True)
        if config.setup.hosting:
            stack.callback(asyncio.create_task(_report_suspensions(room, launcher_time)).cancel)
        await supervisor.run(address)
        await asyncio.Future()  # Stay up: the player may not have the last events yet.


async def _report_suspensions(room: Room, launcher_time: RunningTime) -> None:
    suspended = False
    while True:
        await asyncio.sleep(1)
        if suspended != (launcher_time.silence > _SUSPENDED_SECONDS):
            suspended = not suspended
            why = "The host's Sixmax is suspended. The game waits until it runs again."
            room.report_suspension(why if suspended else None)


def _open_room(config: ServerConfig, clock: Clock) -> tuple[Room, str]:
    """The room, and its owner's token."""
    setup = config.setup
    opening = TableOpened(setup.rules, setup.speed, False, config.game, sealed=True)
    if setup.hosting:
        bots = setup.hosting.open_bots
        people = setup.rules.seats - len(setup.bots) - bots
        opening = msgspec.structs.replace(opening, hosted=True, open_people=people, open_bots=bots)
    saver = Saver(JournalFile(Path(config.journal)), clock) if config.journal else None
    past = decode_entries(config.past) if config.past else []
    folder = Path(config.checkpoints) if config.checkpoints else None
    room = Room(opening, fresh_decks(), clock, saver, past=past, checkpoints=folder)
    if saver and config.stores_setup:
        saver.file.save_setups({"": setup})
    room.presence.owner = OWNER
    # The bots can start up during the deal, unless the clock is too short for that.
    room.waits_for_bots = room.view.rules.action_ms < _TIME_TO_START_A_BOT_MS
    if not room.resumed:
        return room, room.reserve(setup.name)
    for request in (SetSpeed(setup.speed), SitOut(False)) if config.first_start else ():
        with contextlib.suppress(RefusedError):  # The game is over, or the owner has no seat.
            room.ask(OWNER, request)
    return room, room.credentials.issue(Member(OWNER, setup.name, None))


def _serving(room: Room, setup: Setup) -> contextlib.AbstractAsyncContextManager[str]:
    if setup.hosting is None:
        (lobby := Lobby()).add(room)
        return listen(lobby)
    server_socket = ServerSocket(setup.hosting)
    server_socket.lobby.add(room)
    return server_socket.open()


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
