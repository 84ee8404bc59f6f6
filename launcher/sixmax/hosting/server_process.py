"""The server of a game that is played or hosted from this machine, started by the launcher."""

import asyncio
import contextlib
import json
import sys
import threading
from pathlib import Path

import msgspec

from sixmax.hosting.bot_supervisor import BotSupervisor
from sixmax.hosting.game_files import pack_setup
from sixmax.processes.children import take_order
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
_FAREWELL_SECONDS = 1.5


class Order(msgspec.Struct):
    """If the journal holds a game, it is resumed at the speed that `setup` gives."""

    setup: Setup
    game: str
    journal: str | None
    first_start: bool  # Otherwise the last server died, and the speed is as it left it.
    checkpoints: str | None = None
    stores_setup: bool = True
    past: bytes = b""  # The entries to go on from, where there is no journal.


async def serve(order: Order, launcher: RunningTime) -> None:
    """Unless it is hosted, the table has no open seat, and only its own tokens let anyone in."""
    async with contextlib.AsyncExitStack() as stack:
        try:
            room, token = _open_room(order, Clock(launcher))
            supervisor = BotSupervisor(room, order.setup.bots, order.setup.level)
            address = await stack.enter_async_context(_serving(room, order.setup))
        except SixmaxError as error:
            print(json.dumps({"error": str(error)}), flush=True)
            return
        print(json.dumps({"address": address, "token": token}), flush=True)
        if order.setup.hosting:
            stack.callback(asyncio.create_task(_tell_suspensions(room, launcher)).cancel)
        await supervisor.run(address)
        await asyncio.Future()  # The player may have yet to hear how it ended.


async def _tell_suspensions(room: Room, launcher: RunningTime) -> None:
    told = False
    while True:
        await asyncio.sleep(1)
        if told != (launcher.silence > _SUSPENDED_SECONDS):
            told = not told
            why = "The host's Sixmax is suspended. The game waits until it runs again."
            room.tell_suspension(why if told else None)


def _open_room(order: Order, clock: Clock) -> tuple[Room, str]:
    """The room, and its owner's token."""
    setup = order.setup
    opening = TableOpened(setup.rules, setup.speed, False, order.game, sealed=True)
    if setup.hosting:
        bots = setup.hosting.open_bots
        people = setup.rules.seats - len(setup.bots) - bots
        opening = msgspec.structs.replace(opening, hosted=True, open_people=people, open_bots=bots)
    saver = Saver(JournalFile(Path(order.journal)), clock) if order.journal else None
    past = decode_entries(order.past) if order.past else []
    folder = Path(order.checkpoints) if order.checkpoints else None
    room = Room(opening, fresh_decks(), clock, saver, past=past, checkpoints=folder)
    if saver and order.stores_setup:
        saver.file.keep_setups({"": pack_setup(setup)})
    room.presence.owner = OWNER
    # The bots can start up during the deal, unless the clock is too short for that.
    room.waits_for_bots = room.view.rules.action_ms < _TIME_TO_START_A_BOT_MS
    if not room.resumed:
        return room, room.reserve(setup.name)
    for request in (SetSpeed(setup.speed), SitOut(False)) if order.first_start else ():
        with contextlib.suppress(RefusedError):  # The game is over, or the owner has no seat.
            room.ask(OWNER, request)
    return room, room.credentials.issue(Member(OWNER, setup.name, None))


def _serving(room: Room, setup: Setup) -> contextlib.AbstractAsyncContextManager[str]:
    if setup.hosting is None:
        (lobby := Lobby()).add(room)
        return listen(lobby)
    from sixmax.hosting.server_socket import ServerSocket

    server_socket = ServerSocket(setup.hosting)
    server_socket.lobby.add(room)
    return server_socket.open()


def main() -> None:
    wrap_standard_output()
    loop, closed = asyncio.new_event_loop(), threading.Event()

    def farewell() -> None:
        """Guests are told that the server is going, and so is the network."""
        if order.setup.hosting:
            loop.call_soon_threadsafe(serving.cancel)
            closed.wait(_FAREWELL_SECONDS)

    launcher = RunningTime()
    order = msgspec.convert(take_order(farewell, lambda _: launcher.heartbeat()), Order)
    serving = loop.create_task(serve(order, launcher))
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
