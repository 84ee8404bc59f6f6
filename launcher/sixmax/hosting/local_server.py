"""The server process of one local game, started again whenever it has died."""

import contextlib
import json
import subprocess
import threading
from collections.abc import Mapping

from sixmax.processes.children import command, json_line, spawn_options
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
        send_heartbeats(self._heartbeat, self._stopped)

    def seat(self) -> tuple[str, Join]:
        """The address and the message to join with. A second call follows a lost connection."""
        with self._lock:
            if self._stopped.is_set() or (self._seat_requested and self._config["journal"] is None):
                raise SixmaxError("The server has stopped.")
            if self._seat and self._is_alive():
                return self._seat  # Others may be playing on.
            if self._seat_requested:
                self._stop_process()
                self._process, self._seat = self._spawn(), None
            self._seat_requested, output = True, self._process.stdout
        assert output
        with output:
            line = output.readline()
        if not line.endswith(b"\n"):
            raise ConnectionFailedError("The server stopped before it opened the table.")
        if "error" in (answer := json.loads(line)):
            raise SixmaxError(answer["error"])
        self._seat = (
            answer["address"],
            Join(VERSION, token=answer["token"], watch=True, games=tuple(GAMES)),
        )
        return self._seat

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            self._stop_process()

    def _heartbeat(self) -> None:
        """The table's clock runs on these, so it stops while the player's program is suspended."""
        pipe = self._process.stdin
        assert pipe
        with contextlib.suppress(OSError, ValueError):  # The server has died, or been ended.
            pipe.write(json_line({}))
            pipe.flush()

    def _is_alive(self) -> bool:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_WAIT_SECONDS)
        return self._process.returncode is None

    def _spawn(self) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            command("sixmax.hosting.server_process"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **spawn_options(),
        )
        assert process.stdin
        with contextlib.suppress(OSError):  # A server that died is noticed by `seat`.
            process.stdin.write(
                json_line({**self._config, "first_start": not self._seat_requested})
            )
            process.stdin.flush()
        return process

    def _stop_process(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(_STOP_TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
