"""The server of a local game, started by the launcher."""

import asyncio
import contextlib
import json
import sys
from pathlib import Path

import msgspec

from sixmax.children import take_order
from sixmax.hosting import BotSeat, run_tables, seat_bots
from sixmax.lineup import Lineup
from sixmax_client.new_game import Setup
from sixmax_server.decks import fresh_decks
from sixmax_server.journal_file import JournalFile
from sixmax_server.lobby import Lobby
from sixmax_server.network import listen
from sixmax_server.room import Room
from sixmax_shared.errors import SixmaxError, StoreError
from sixmax_shared.events import TableOpened
from sixmax_shared.protocol.messages import SetSpeed, SitOut

_TIME_TO_START_A_BOT_MS = 10_000


class Order(msgspec.Struct):
    """If the journal holds a game, it is resumed at the speed that `setup` gives."""

    setup: Setup
    game: str
    journal: str | None
    first_start: bool  # Otherwise the last server died, and the speed is as it left it.


async def serve(order: Order) -> None:
    """No seat is open, so only the holders of the tokens can connect."""
    setup, file = order.setup, JournalFile(Path(order.journal)) if order.journal else None
    opening = TableOpened(setup.rules, setup.speed, seeded=False, game_id=order.game)
    try:
        room = Room(opening, fresh_decks(), file=file)
    except StoreError as error:
        print(json.dumps({"error": str(error)}), flush=True)
        return
    if seats := list(room.table.view.seats.values()):
        token = room.token_for(person := next(seat for seat in seats if seat.bot is None))
        bots = [BotSeat(room, s.bot, room.token_for(s)) for s in seats if s.bot and not s.out]
        if order.first_start and not room.table.view.finished:
            room.ask(person, SetSpeed(setup.speed))
            room.ask(person, SitOut(False))
    else:
        token = room.reserve(setup.name)
        bots = seat_bots(room, Lineup(setup.rules, setup.bots))
    # The bots can start up during the deal, unless the clock is too short for that.
    room.waits_for_bots = room.table.view.rules.action_ms < _TIME_TO_START_A_BOT_MS
    lobby = Lobby()
    lobby.add(room)
    async with listen(lobby) as address:
        print(json.dumps({"address": address, "token": token}), flush=True)
        await run_tables(address, [room], bots)
        await asyncio.Future()  # The player may have yet to hear how it ended.


if __name__ == "__main__":
    try:
        with contextlib.suppress(BrokenPipeError):  # The player left before the table opened.
            asyncio.run(serve(msgspec.convert(take_order(), Order)))
    except SixmaxError as error:
        sys.exit(f"sixmax: {error}")
