"""A running `cmd:` bot's process and pipes. Nothing that it does can block the caller."""

import contextlib
import os
import queue
import select
import subprocess
import sys
import threading
import time
from enum import Enum
from typing import IO, Any

from sixmax_bots.roster.commands import BotCommand
from sixmax_bots.user_bots.programs import killer as killer_script
from sixmax_bots.user_bots.programs.log import ProgramLog
from sixmax_shared.errors import InputError

MAX_LINE_BYTES = 2**16
MAX_UNREAD_LINES = 1000
_EXIT_SECONDS = 0.2
_POLL_SECONDS = 0.05
_OWN_GROUP: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    _OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


class End(Enum):
    """Why no more lines will come."""

    CLOSED = "closed its standard output"
    DEAF = "closed its standard input"
    LONG_LINE = f"wrote over {MAX_LINE_BYTES:,} bytes without ending the line"
    FLOOD = f"wrote over {MAX_UNREAD_LINES:,} lines that nothing had asked for"


class Killer:
    """A process that outlives this one just long enough to end the program."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", killer_script.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            **_OWN_GROUP,
        )

    def watch(self, pid: int) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError, ValueError):
            self._process.stdin.write(b"%d\n" % pid)

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


class Program:
    """It is sent the brace that opens its first line at once, and has started when it reads that.
    So its start-up is timed with no line that needs no answer."""

    def __init__(self, command: BotCommand, killer: Killer, quiet: bool) -> None:
        """Unless it is `quiet`, its standard error is passed on to this process's."""
        path = command.program()
        self._its_input, self._input = os.pipe()
        try:
            self._process = subprocess.Popen(
                [path, *command.words[1:]],
                cwd=command.folder,
                stdin=self._its_input,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                **_OWN_GROUP,
            )
        except (OSError, ValueError) as error:
            os.close(self._its_input)
            os.close(self._input)
            raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from None
        killer.watch(self._process.pid)
        self.end: End | None = None
        self.started = threading.Event()
        self._killer, self.stopped, self._sent_any = killer, False, False
        self._lines: queue.SimpleQueue[bytes | End] = queue.SimpleQueue()
        self._to_send: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        assert self._process.stderr
        self.log = ProgramLog(self._process.stderr, command.title, quiet)
        self._reader = threading.Thread(target=self._read, args=[self._process.stdout], daemon=True)
        self._reader.start()
        threading.Thread(target=self._write, daemon=True).start()

    def wait_for_start(self, deadline: float) -> None:
        while not self.started.wait(0.005) and time.perf_counter() < deadline:
            if self.end or self._process.poll() is not None:
                return

    @property
    def failed_to_start(self) -> bool:
        ended = self.end is End.CLOSED if self.end else self._process.poll() is not None
        return ended and not self.started.wait(_POLL_SECONDS)

    def send(self, line: bytes) -> None:
        """`line` is a JSON object."""
        self._to_send.put(line if self._sent_any else line[1:])
        self._sent_any = True

    def receive(self, deadline: float) -> bytes | End | None:
        """None if nothing has come by then."""
        while True:
            left = deadline - time.perf_counter()
            try:
                return self._lines.get(timeout=max(0, min(left, _POLL_SECONDS)))
            except queue.Empty:
                if left <= 0:
                    return None
                # A process that it started may be holding the pipe open.
                if self._process.poll() is not None:
                    self._reader.join(_EXIT_SECONDS)
                    if self._lines.empty():
                        return End.CLOSED

    def explain(self, end: End) -> str:
        """Stops the program, and says how it ended."""
        status = None
        if end in (End.CLOSED, End.DEAF):
            with contextlib.suppress(subprocess.TimeoutExpired):
                status = self._process.wait(_EXIT_SECONDS)
        self.stop()
        if status is None:
            return end.value
        return f"ended with status {status}" if status >= 0 else f"was ended by signal {-status}"

    def stop(self) -> None:
        if self.stopped:
            return
        self.stopped = True
        killer_script.kill_tree(self._process.pid, reaped=self._process.returncode is not None)
        self._killer.watch(0)
        self._process.wait()
        self._to_send.put(b"")
        self.log.reader.join(_EXIT_SECONDS)

    def _write(self) -> None:
        try:
            with open(self._input, "wb") as pipe:  # noqa: PTH123
                self._write_brace(pipe)
                while line := self._to_send.get():
                    pipe.write(line)
                    pipe.flush()
        except OSError:
            self._lines.put(End.DEAF)

    def _write_brace(self, pipe: IO[bytes]) -> None:
        """Returns when the program has read it."""
        if sys.platform == "win32":
            os.close(self._its_input)
            os.write(self._input, b"{")
            os.fsync(pipe)  # On a pipe, this waits for the reader.
            self.started.set()
        else:
            os.write(self._input, b"{")
            unread = select.poll()
            unread.register(self._its_input, select.POLLIN)
            while (waiting := unread.poll(0)) and not self.stopped:
                time.sleep(0.002)
            os.close(self._its_input)
            if not waiting:
                self.started.set()

    def _read(self, pipe: IO[bytes]) -> None:
        end = End.CLOSED
        while line := pipe.readline(MAX_LINE_BYTES + 1):
            if len(line) > MAX_LINE_BYTES or self._lines.qsize() > MAX_UNREAD_LINES:
                end = End.LONG_LINE if len(line) > MAX_LINE_BYTES else End.FLOOD
                break
            self._lines.put(line)
        self.end = end
        self._lines.put(end)
        pipe.close()
