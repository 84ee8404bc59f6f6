"""Serves `sixmax watch` from a thread, so that the watcher's token is in no pipe or file."""

import asyncio
import contextlib
import sys
import threading
from concurrent.futures import Future

from sixmax.hosting.bot_supervisor import BotSupervisor, cancel_all
from sixmax_bots.roster.lineup import Lineup
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.open_cards_room import OpenCardsRoom
from sixmax_server.network.listener import listen
from sixmax_shared.errors import SixmaxError
from sixmax_shared.protocol.messages import VERSION, Join
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.table_rules import Speed


class WatchedTable:
    """The game ends when its watcher leaves."""

    def __init__(self, lineup: Lineup, speed: Speed) -> None:
        self._lineup, self._speed = lineup, speed
        self._seat: Future[tuple[str, Join]] = Future()
        self._stop: Future[None] = Future()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)
        self._thread.start()

    def seat(self) -> tuple[str, Join]:
        return self._seat.result()

    def close(self) -> None:
        self._stop.cancel()
        self._thread.join()

    async def _run(self) -> None:
        try:
            await self._serve()
        except SixmaxError as error:
            print(f"sixmax: {error}", file=sys.stderr)
        finally:
            if not self._seat.done():
                self._seat.set_exception(SixmaxError("The table could not be opened."))

    async def _serve(self) -> None:
        room, lobby = OpenCardsRoom(self._lineup.rules, self._speed), Lobby()
        bots = BotSupervisor(room, self._lineup.bots)
        token = room.invite_watcher()
        join = Join(VERSION, token=token, watch=True, games=tuple(GAMES), many_tables=True)
        lobby.add(room)

        def stop_if_unwatched() -> None:
            if (watcher := room.presence.owner) and not room.is_here(watcher):
                self._stop.cancel()

        room.on_change = stop_if_unwatched
        async with listen(lobby) as address:
            self._seat.set_result((address, join))
            playing, stopped = (
                asyncio.create_task(bots.run(address)),
                asyncio.wrap_future(self._stop),
            )
            await asyncio.wait([playing, stopped], return_when=asyncio.FIRST_COMPLETED)
            await cancel_all([playing])
            with contextlib.suppress(asyncio.CancelledError):
                playing.result()
