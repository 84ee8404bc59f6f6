"""Quitting on macOS.

Cmd-Q, the Dock's Quit and pyglet's signal handlers all send Cocoa `terminate:`, which ends the
process on the spot: no `finally` runs, and a host is not asked about the guests.
"""

import importlib
import signal
from collections.abc import Callable

import pyglet

_TERMINATE_CANCEL = 0
_callbacks: list[object] = []  # Cocoa holds only their addresses.


def take_over_quitting(ask_to_close: Callable[[], None]) -> None:
    runtime = importlib.import_module("pyglet.libs.darwin.cocoapy.runtime")

    def should_terminate(delegate: int, selector: int, sender: int) -> int:
        ask_to_close()
        return _TERMINATE_CANCEL

    application = runtime.ObjCClass("NSApplication").sharedApplication()
    delegate = application.delegate()
    _callbacks.append(
        runtime.add_method(
            runtime.get_object_class(delegate),
            "applicationShouldTerminate:",
            should_terminate,
            b"Q@:@",
        )
    )
    # Cocoa may note what a delegate answers to when it is set.
    application.setDelegate_(None)
    application.setDelegate_(delegate)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: pyglet.app.exit())
