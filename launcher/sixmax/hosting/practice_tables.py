"""The tables of set hands, and of hands played again. With no journal, they are never resumed."""

import threading
from collections.abc import Iterable
from functools import partial

from sixmax.hosting.local_server import LocalServer
from sixmax_client.connection.target import LocalTable
from sixmax_client.services import Retry
from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import SixmaxError
from sixmax_shared.learning.set_hand import SetHand, SetTable
from sixmax_shared.protocol.codec import encode
from sixmax_shared.protocol.messages import Join
from sixmax_shared.rules.table_rules import Speed


def open_set_table(hand: SetHand, speed: Speed) -> SetTable:
    from sixmax_server.set_table import SetHandTable  # An ordinary game's window never needs it.

    return SetHandTable(hand, speed)


class LocalPractice:
    """One table at a time, beside any real game. `specs` are the bots that the player named."""

    def __init__(self, specs: Iterable[str] = ()) -> None:
        self._specs = tuple(specs)
        self._lock = threading.Lock()  # `_seat` is called on the session's thread.
        self._table = object()  # Identifies the table that is open now.
        self._server: LocalServer | None = None

    def open(self, retry: Retry) -> LocalTable:
        self.close()
        return LocalTable(partial(self._seat, retry, self._table))

    def close(self) -> None:
        with self._lock:
            server, self._server, self._table = self._server, None, object()
        if server:
            server.stop()

    def _seat(self, retry: Retry, table: object) -> tuple[str, Join]:
        from sixmax.hosting.staging import retry_entries  # Loads NumPy, which is slow.

        past = encode(retry_entries(retry, self._specs))
        config = {"setup": Setup(retry.name, speed=retry.speed), "past": past}
        with self._lock:
            if table is not self._table:
                raise SixmaxError("The practice table has been closed.")
            server = self._server = self._server or LocalServer(config)
        return server.seat()
