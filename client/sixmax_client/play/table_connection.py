"""The window's line to one table, and the game that comes down it."""

import queue
from collections.abc import Callable
from typing import Protocol

from sixmax_client.connection.session import Delivery
from sixmax_client.connection.target import TableTarget
from sixmax_client.play.game import Game
from sixmax_shared.errors import SixmaxError
from sixmax_shared.protocol.messages import Pause, Request, Welcome
from sixmax_shared.protocol.remote_table import RemoteTable


class Line(Protocol):
    def send(self, request: Request) -> None: ...

    def close(self) -> None: ...


Connect = Callable[[TableTarget, Callable[[Delivery], None]], Line]


class TableConnection:
    """Messages wait until `poll` is called."""

    def __init__(self, way: TableTarget, connect: Connect, wake: Callable[[], None]) -> None:
        self.remote_table = way if isinstance(way, RemoteTable) else None
        self.error: SixmaxError | None = None
        self._inbox: queue.SimpleQueue[Delivery] = queue.SimpleQueue()
        self._wake = wake
        self._holding = False
        self._line = connect(way, self._deliver)
        self.game = Game(self._line.send, own=self.remote_table is None)

    @property
    def admitted(self) -> bool:
        return self.game.view.player is not None

    @property
    def guests(self) -> list[str]:
        """The names of those whose game would stop if this one were closed."""
        view = self.game.view
        if self.remote_table or view.finished or self.game.error:
            return []
        seated = {s.player: s.name for s in view.seats.values() if s.connected and s.bot is None}
        return [name for player, name in (seated | view.watchers).items() if player != view.player]

    @property
    def plays_with_others(self) -> bool:
        view = self.game.view
        over = view.finished or self.game.error
        return view.hosted and not over and view.me in view.people_in

    def poll(self, now: float) -> None:
        for _ in range(self._inbox.qsize()):
            self.game.receive(delivery := self._inbox.get(), now)
            if isinstance(delivery, Welcome):
                self._holding = False  # A server that was started again plays on.
            elif isinstance(delivery, SixmaxError):
                self.error = delivery

    def pause_for_menu(self, wanted: bool) -> None:
        """No clock runs while the player is in a menu, unless others may be playing."""
        game = self.game
        if game.view.hosted or not game.has_controls or wanted == self._holding:
            return
        if not (wanted and game.view.paused):
            self._holding = wanted
            game.send(Pause(wanted))

    def close(self) -> None:
        self._line.close()

    def _deliver(self, delivery: Delivery) -> None:
        self._inbox.put(delivery)
        self._wake()
