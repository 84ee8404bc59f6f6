"""Python's debugger, for one decision of a bot whose own output is being collected."""

import contextlib
import os
import pdb
import sys
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any


class Debugger(pdb.Pdb):
    """`breakpoint()` in the bot does nothing until this is `armed`.

    It must be made while the standard streams are the user's.
    """

    def __init__(self) -> None:
        super().__init__(skip=["sixmax.*", "sixmax_bots.*", "sixmax_shared.*"], nosigint=True)
        self.armed = self.entered = self.prompting = self.was_quit = False
        self.on_waited: Callable[[float], None] = lambda seconds: None
        self._streams, self._error_descriptor = (sys.stdout, sys.stderr), os.dup(2)

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        """What the bot prints is kept from the terminal, up to the first prompt."""
        hooks = sys.breakpointhook, pdb.set_trace
        sys.stderr.flush()
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        sys.breakpointhook = pdb.set_trace = self._on_breakpoint
        try:
            yield
        finally:
            sys.breakpointhook, pdb.set_trace = hooks
            os.dup2(self._error_descriptor, 2)
            os.close(self._error_descriptor)

    def around(self, function: Callable[[Any], Any], stop: bool) -> Callable[[Any], Any]:
        """With `stop`, it stops at the function's first line."""

        def call(argument: Any) -> Any:
            try:
                return self.runcall(function, argument) if stop else function(argument)
            except Exception as error:
                sys.settrace(None)
                if self.entered and not self.was_quit and error.__traceback__:
                    self.message(f"{type(error).__name__}: {error}. This is where it was raised:")
                    self._post_mortem(error)
                raise
            finally:
                sys.settrace(None)

        return call

    def interaction(self, *arguments: Any) -> None:
        self.entered = self.prompting = True
        os.dup2(self._error_descriptor, 2)
        began, bots = perf_counter(), (sys.stdout, sys.stderr)
        sys.stdout, sys.stderr = self._streams
        try:
            super().interaction(*arguments)
        finally:
            sys.stdout, sys.stderr = bots
            self.prompting = False
            self.on_waited(perf_counter() - began)

    def set_quit(self) -> None:
        self.was_quit = True
        super().set_quit()

    def _post_mortem(self, error: Exception) -> None:
        """At the bot's own line, even if the error came from Sixmax's code below it."""
        last = each = error.__traceback__
        while each:
            if not self.is_skipped_module(each.tb_frame.f_globals.get("__name__", "")):
                last = each
            each = each.tb_next
        assert last
        below, last.tb_next = last.tb_next, None
        self.reset()
        self.interaction(None, error.__traceback__)
        last.tb_next, self.was_quit = below, False

    def _on_breakpoint(self, *_: object, **_named: object) -> None:
        if self.armed:
            self.set_trace(sys._getframe(1))
