"""Child processes that cannot outlive their parent.

A child gets its config as one line of JSON on standard input, so that no token or seed shows in its
arguments, and it exits when that pipe closes, as it does however the parent dies. What it reports
back is pickled, which is safe since both ends are this program.
"""

import contextlib
import json
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from typing import IO, Any

import msgspec


def command(module: str, *labels: str) -> list[str]:
    """`labels` are only for someone reading the process list, and must fit any locale."""
    return [sys.executable, "-P", "-m", module, *(ascii(each)[1:-1] for each in labels)]


def spawn_options(**more: str) -> dict[str, Any]:
    """Ctrl-C reaches the parent alone, NumPy starts no threads, and sets keep one order."""
    settings = {"OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
    options: dict[str, Any] = {"env": {**os.environ, **settings, **more}}
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        options["process_group"] = 0
    return options


def json_line(message: object) -> bytes:
    return json.dumps(msgspec.to_builtins(message)).encode() + b"\n"


class Child(subprocess.Popen[bytes]):
    """Runs a module. Writing to a child that has died does nothing: its reader finds that out."""

    stdin: IO[bytes]
    stdout: IO[bytes]

    def __init__(self, module: str, stderr: int | None = None, **environment: str) -> None:
        pipe, options = subprocess.PIPE, spawn_options(**environment)
        super().__init__(command(module), stdin=pipe, stdout=pipe, stderr=stderr, **options)

    def send(self, message: object) -> None:
        line = json_line(message)
        with contextlib.suppress(OSError, ValueError):
            self.stdin.write(line)
            self.stdin.flush()

    def reports(self) -> Iterator[Any]:
        """What it sends through `reporter`, until it ends."""
        with self.stdout, contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
            while True:
                yield pickle.load(self.stdout)

    def exits_within(self, seconds: float) -> bool:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.wait(seconds)
        return self.returncode is not None

    def close_input(self) -> None:
        with contextlib.suppress(OSError):
            self.stdin.close()

    def stop(self, grace_seconds: float) -> None:
        self.close_input()
        if not self.exits_within(grace_seconds):
            self.kill()
            self.wait()


def read_config(
    on_exit: Callable[[], object] = lambda: None,
    on_message: Callable[[dict[str, Any]], object] = lambda message: None,
) -> dict[str, Any]:
    """In the child: read the config, and from then on exit as soon as the parent is gone.

    On another thread, `on_message` gets each later line, and `on_exit` is called before the exit.
    """
    # On Windows a read blocked on standard input stalls the loading of DLLs, so move the pipe.
    lines = _lines(_private_copy(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    config: dict[str, Any] = json.loads(next(lines, None) or sys.exit(0))

    def watch() -> None:
        try:
            for line in lines:
                on_message(json.loads(line))
            on_exit()
        finally:
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    return config


def take_output() -> IO[bytes]:
    """In the child: the pipe to the parent. Whatever is printed goes to standard error instead."""
    pipe = os.fdopen(_private_copy(1), "wb")
    os.dup2(2, 1)
    return pipe


def reporter(on_exit: Callable[[], object] = lambda: None) -> Callable[[object], None]:
    """In the child: a function that sends the parent a report, or exits if the parent is gone."""
    pipe, lock = take_output(), threading.Lock()

    def report(message: object) -> None:
        with lock:
            try:
                pipe.write(pickle.dumps(message))
                pipe.flush()
            except OSError:
                on_exit()
                os._exit(0)

    return report


def _private_copy(pipe: int) -> int:
    """A copy that forks do not inherit, so that the pipe closes when this process ends."""
    copy = os.dup(pipe)
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=lambda: os.dup2(os.open(os.devnull, os.O_RDWR), copy))
    return copy


def _lines(pipe: int) -> Iterator[bytes]:
    """Unbuffered: a thread left holding a buffer's lock would crash Python as it exits."""
    line = bytearray()
    while data := os.read(pipe, 65536):
        *ends, rest = data.split(b"\n")
        for end in ends:
            yield bytes(line + end)
            line.clear()
        line += rest
