"""The server of a local game, started by the launcher."""

import asyncio
import json
import sys

import msgspec

from sixmax.children import take_order
from sixmax.hosting import run_tables, seat_bots
from sixmax.lineup import Lineup
from sixmax_client.new_game import Setup
from sixmax_server.decks import fresh_decks
from sixmax_server.lobby import Lobby
from sixmax_server.network import listen
from sixmax_server.room import Room
from sixmax_shared.errors import SixmaxError
from sixmax_shared.events import TableOpened


async def serve(setup: Setup) -> None:
    """No seat is open, so only the holders of the tokens can connect."""
    room = Room(TableOpened(setup.rules, setup.speed, seeded=False), fresh_decks())
    token = room.reserve(setup.name)
    bots = seat_bots(room, Lineup(setup.rules, setup.bots))
    lobby = Lobby()
    lobby.add(room)
    async with listen(lobby) as address:
        print(json.dumps({"address": address, "token": token}), flush=True)
        await run_tables(address, [room], bots)


if __name__ == "__main__":
    try:
        asyncio.run(serve(msgspec.convert(take_order(), Setup)))
    except BrokenPipeError:
        pass  # The player left before the table opened.
    except SixmaxError as error:
        sys.exit(f"sixmax: {error}")
