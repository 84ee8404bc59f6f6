"""The server process of one local game, started again whenever it has died."""

import json
import threading
from collections.abc import Mapping

from sixmax.processes.children import Child
from sixmax_shared.errors import ConnectionFailedError, SixmaxError
from sixmax_shared.protocol.messages import VERSION, Join
from sixmax_shared.rules.games import GAMES
from sixmax_shared.runtime.running_time import send_heartbeats

_STOP_TIMEOUT_SECONDS = 3
_EXIT_WAIT_SECONDS = 0.2


class LocalServer:
    """Starts at once, so that it gets ready while the window does. Its bots exit with it."""

    def __init__(self, config: Mapping[str, object]) -> None:
        self._config = config
        self._lock = threading.Lock()  # `seat` is called on the session's thread.
        self._seat_requested, self._stopped = False, threading.Event()
        self._seat: tuple[str, Join] | None = None
        self._process = self._spawn()
        # The table's clock runs on these, so it stops while the player's program is suspended.
        send_heartbeats(lambda: self._process.send({}), self._stopped)

    def seat(self) -> tuple[str, Join]:
        """The address and the message to join with. A second call follows a lost connection."""
        with self._lock:
            if self._stopped.is_set() or (self._seat_requested and not self._config.get("journal")):
                raise SixmaxError("The server has stopped.")
            if self._seat and not self._process.exits_within(_EXIT_WAIT_SECONDS):
                return self._seat  # Others may be playing on.
            if self._seat_requested:
                self._process.stop(_STOP_TIMEOUT_SECONDS)
                self._process, self._seat = self._spawn(), None
            self._seat_requested, output = True, self._process.stdout
        with output:
            line = output.readline()
        if not line.endswith(b"\n"):
            raise ConnectionFailedError("The server stopped before it opened the table.")
        if "error" in (answer := json.loads(line)):
            raise SixmaxError(answer["error"])
        join = Join(
            VERSION, token=answer["token"], watch=True, games=tuple(GAMES), many_tables=True
        )
        self._seat = answer["address"], join
        return self._seat

    def update(self, config: Mapping[str, object]) -> None:
        """For when it is next started."""
        self._config = {**self._config, **config}

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            self._process.stop(_STOP_TIMEOUT_SECONDS)

    def _spawn(self) -> Child:
        process = Child("sixmax.hosting.server_process")
        process.send({**self._config, "first_start": not self._seat_requested})
        return process
