"""Opens a table with its bots, and keeps them seated."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from sixmax.bot_starter import start_bot
from sixmax.lineup import Lineup
from sixmax_bots.cast import names_for
from sixmax_server.bot_seats import BotOrder, keep_seated
from sixmax_server.room import Room


class BotSeat(NamedTuple):
    room: Room
    spec: str
    token: str


def seat_bots(room: Room, lineup: Lineup) -> list[BotSeat]:
    taken = [seat.name for seat in room.table.view.seats.values()]
    names = names_for(lineup.bots, taken)
    return [
        BotSeat(room, spec, room.reserve(name, spec))
        for spec, name in zip(lineup.bots, names, strict=True)
    ]


async def run_tables(address: str, rooms: Sequence[Room], bots: Sequence[BotSeat]) -> None:
    """Returns once every game has been played out."""
    tasks = [
        asyncio.create_task(keep_seated(room, BotOrder(spec, address, token), start_bot))
        for room, spec, token in bots
    ]
    tasks += [asyncio.create_task(room.played_out()) for room in rooms]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
