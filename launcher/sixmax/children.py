"""Child processes that cannot outlive their parent.

A child is sent one line of JSON on standard input, so that no token or seed shows in its
arguments, and it exits when that pipe closes, as it does however the parent dies.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from typing import Any


def command(module: str, *labels: str) -> list[str]:
    """`labels` are only for someone reading the process list."""
    return [sys.executable, "-P", "-m", module, *labels]


def spawn_options() -> dict[str, Any]:
    """Ctrl-C reaches the parent alone, and NumPy starts no threads in a child."""
    options: dict[str, Any] = {"env": {**os.environ, "OPENBLAS_NUM_THREADS": "1"}}
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        options["process_group"] = 0
    return options


def order_line(order: Mapping[str, object]) -> bytes:
    return json.dumps(order).encode() + b"\n"


def take_order(farewell: Callable[[], object] = lambda: None) -> dict[str, Any]:
    """In the child: read the order, and from then on exit as soon as the parent is gone.

    `farewell` is called first, on another thread, and must not take long.
    """
    # On Windows a read blocked on standard input stalls the loading of DLLs, so move the pipe.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    line = b""
    while not line.endswith(b"\n"):
        line += os.read(pipe, 65536) or sys.exit(0)

    def watch() -> None:
        while os.read(pipe, 1):
            pass
        try:
            farewell()
        finally:
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    order: dict[str, Any] = json.loads(line)
    return order
