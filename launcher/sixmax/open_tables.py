"""Tables that others connect to, with a line of output for each thing that a host would ask."""

import secrets
from collections.abc import Sequence
from functools import partial

from sixmax.hosting import run_tables, seat_bots
from sixmax.lineup import Lineup
from sixmax_client.narration import Narrator
from sixmax_server.decks import fresh_decks
from sixmax_server.lobby import Lobby
from sixmax_server.network import listen
from sixmax_server.room import Room
from sixmax_shared import events as ev
from sixmax_shared.view import TableView

_NEWS = (ev.PlayerSeated, ev.ButtonDrawn, ev.PlayerOut, ev.GameEnded)


async def serve_tables(
    lineups: Sequence[Lineup], humans: int, open_bots: int, host: str, port: int
) -> None:
    lobby = Lobby()
    bots = []
    for lineup in lineups:
        opening = ev.TableOpened(lineup.rules, "normal", seeded=False, game_id=secrets.token_hex(8))
        room = Room(opening, fresh_decks(), humans, open_bots)
        bots += seat_bots(room, lineup)
        room.observers.append(partial(_report, lobby.add(room), room.table.view))
    async with listen(lobby, host, port) as address:
        print(f"Listening on {address}", flush=True)
        if humans:
            print(f"To take a seat: sixmax join {address}", flush=True)
        if open_bots:
            print(f"To seat a bot: sixmax bot average --connect {address}", flush=True)
        await run_tables(address, list(lobby.rooms.values()), bots)


def _report(number: int, view: TableView, entries: Sequence[ev.Entry]) -> None:
    for entry in entries:
        if isinstance(entry.event, _NEWS):
            line = Narrator(view, spoken=True).tell(entry.event)[-1]
            try:
                print(f"Table {number}: {line.text}", flush=True)
            except OSError:
                return  # Nobody reads the output any more, but the game goes on.
