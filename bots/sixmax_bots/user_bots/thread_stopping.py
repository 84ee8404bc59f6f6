"""Stops a thread that has been too long in a bot, so that it takes no time from later turns."""

import ctypes
import sys
import threading
import time
import traceback
from pathlib import Path

from sixmax_bots.user_bots.libraries import is_library

_GRACE_SECONDS = 0.03
_IMPORT_SECONDS = 30


class ThreadStopped(SystemExit):
    """Ends a thread without a traceback."""


class _Interrupt(ThreadStopped):
    """The first try. Python constructs it on the target thread, which starts the second."""

    def __init__(self) -> None:
        target = threading.current_thread()
        threading.Thread(target=_block_if_alive, args=[target], daemon=True).start()


class _BlockForever(ThreadStopped):
    """The second try. Its constructor never returns, so even a bare `except:` cannot go on."""

    def __init__(self) -> None:
        threading.Event().wait()


def stop_thread(thread: threading.Thread, bot_folder: Path) -> None:
    """Waits for a library's import to finish: a half-imported one would break later turns."""

    def after_the_import() -> None:
        deadline = time.monotonic() + _IMPORT_SECONDS
        while _importing(thread, bot_folder) and time.monotonic() < deadline:
            time.sleep(0.005)
        _raise_in(thread, _Interrupt)

    if _importing(thread, bot_folder):
        threading.Thread(target=after_the_import, daemon=True).start()
    else:
        _raise_in(thread, _Interrupt)


def stack_of(thread: threading.Thread) -> list[traceback.FrameSummary]:
    frame = sys._current_frames().get(thread.ident or 0)
    return traceback.extract_stack(frame) if frame else []


def _importing(thread: threading.Thread, bot_folder: Path) -> bool:
    stack = stack_of(thread)
    first = next((n for n, each in enumerate(stack) if "importlib" in each.filename), len(stack))
    modules = (each.filename for each in stack[first:] if each.name == "<module>")
    return any(is_library(path, bot_folder) for path in modules)


def _block_if_alive(thread: threading.Thread) -> None:
    thread.join(_GRACE_SECONDS)
    _raise_in(thread, _BlockForever)


def _raise_in(thread: threading.Thread, kind: type[ThreadStopped]) -> None:
    if thread.is_alive():
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(kind)
        )
