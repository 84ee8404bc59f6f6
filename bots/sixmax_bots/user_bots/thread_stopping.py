"""Stops a thread that has been too long in a bot, so that it takes no time from later turns."""

import ctypes
import sys
import threading
import time
import traceback

from sixmax_bots.user_bots.libraries import is_library

_GRACE_SECONDS = 0.03
_IMPORT_SECONDS = 30


class GivenUp(SystemExit):
    """Ends a thread in silence."""


class _Warning(GivenUp):
    """Python makes it on the thread that it is raised in, as it arrives there."""

    def __init__(self) -> None:
        threading.Thread(target=_insist, args=[threading.current_thread()], daemon=True).start()


class _Parked(GivenUp):
    """Making it never ends, so not even a bare `except:` gets past it."""

    def __init__(self) -> None:
        threading.Event().wait()


def evict(thread: threading.Thread) -> None:
    """A library that is being imported may finish: half of one would break every later turn."""

    def after_the_import() -> None:
        deadline = time.monotonic() + _IMPORT_SECONDS
        while _importing(thread) and time.monotonic() < deadline:
            time.sleep(0.005)
        _raise_in(thread, _Warning)

    if _importing(thread):
        threading.Thread(target=after_the_import, daemon=True).start()
    else:
        _raise_in(thread, _Warning)


def stack_of(thread: threading.Thread) -> list[traceback.FrameSummary]:
    frame = sys._current_frames().get(thread.ident or 0)
    return traceback.extract_stack(frame) if frame else []


def _importing(thread: threading.Thread) -> bool:
    stack = stack_of(thread)
    first = next((n for n, each in enumerate(stack) if "importlib" in each.filename), len(stack))
    return any(each.name == "<module>" and is_library(each.filename) for each in stack[first:])


def _insist(thread: threading.Thread) -> None:
    thread.join(_GRACE_SECONDS)
    _raise_in(thread, _Parked)


def _raise_in(thread: threading.Thread, kind: type[GivenUp]) -> None:
    if thread.is_alive():
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(kind)
        )
