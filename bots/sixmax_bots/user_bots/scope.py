"""The parts of the interpreter that each seat has its own copy of."""

import io
import os
import random
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from sixmax_bots.user_bots.libraries import is_library
from sixmax_bots.user_bots.own_logging import OwnLogging
from sixmax_shared.odds import tools

_ENCODING = getattr(sys.__stderr__, "encoding", None)
_common: set[str] = set()  # The modules that are known to be nobody's own.
# Libraries that keep one logging set-up for the whole process, so each seat imports its own.
_LOGGING_LIBRARIES = ("loguru", "structlog")


class BotOutput(io.TextIOWrapper):
    """What a bot prints: it goes to standard error, and its lines are counted."""

    def __init__(self) -> None:
        raw = io.FileIO(2, "w", closefd=False)
        super().__init__(io.BufferedWriter(raw), _ENCODING, "replace", line_buffering=True)
        self.lines = 0

    def write(self, text: str) -> int:
        written = super().write(text)
        self.lines += text.count("\n")
        return written

    def close(self) -> None:
        """It stays open, so that a bot which closes it can still print."""


class Scope:
    """Between `enter` and `leave`, the interpreter is as the bot would find it if run alone.

    The bot's own modules are those that are not installed libraries. It also has its own logging,
    `random` and seeds for the hand tools, and if it `uses_numpy`, its own `numpy.random`.
    """

    def __init__(self, file: Path, data: Path, seed: int, uses_numpy: bool) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.chatter = BotOutput()
        self._folder, self._data = file.parent.resolve(), str(data)
        self._random, self._logging = _own_random(seed), OwnLogging()
        self._tool_seeds, self._outside_seeds = random.Random(f"tools/{seed}"), tools.seeds
        self._inside: tuple[Any, ...]
        self._inside = [str(file.parent), *sys.path], [str(file)], self.chatter, BotOutput()
        self._outside = sys.path, sys.argv, sys.stdout, sys.stderr
        self._bits = None
        if uses_numpy:
            import numpy.random

            self._bits = numpy.random.MT19937(seed)
            self._set_bits = numpy.random.set_bit_generator  # type: ignore[attr-defined]
        self._loaded = 0
        self.entered = False
        _common.update(sys.modules)

    def enter(self) -> None:
        sys.modules.update(self.modules)
        self._loaded, self.entered = len(sys.modules), True
        sys.modules["random"] = self._random
        sys.path, sys.argv, sys.stdout, sys.stderr = self._inside
        os.environ["BOT_DATA_DIR"] = self._data
        tools.seeds = self._tool_seeds
        self._logging.enter()

    def resume(self) -> None:
        """Before each call. NumPy drops a spare normal deviate here, so it is done even when no
        other seat has run: the numbers must be the same with sockets and without."""
        if not self.entered:
            self.enter()
        if self._bits:
            self._set_bits(self._bits)

    def leave(self) -> None:
        if not self.entered:
            return
        if len(sys.modules) != self._loaded:
            self._adopt()
        self._inside, self.entered = (sys.path, sys.argv, sys.stdout, sys.stderr), False
        sys.path, sys.argv, sys.stdout, sys.stderr = self._outside
        sys.modules["random"] = random
        tools.seeds = self._outside_seeds
        for name in self.modules:
            sys.modules.pop(name, None)
        self._logging.leave()

    def _adopt(self) -> None:
        for name in sys.modules.keys() - _common - self.modules.keys():
            module = sys.modules.get(name)
            if module and not name.startswith(("sixmax.", "sixmax_")) and self._is_own(module):
                self.modules[name] = module
            else:
                _common.add(name)
                self._take_back_random(getattr(module, "__dict__", {}))

    def _take_back_random(self, names: dict[str, Any]) -> None:
        """A library that this seat imported first would draw from its numbers for every seat."""
        mine = {id(value): name for name, value in vars(self._random).items() if callable(value)}
        for name, value in list(names.items()):
            if value is self._random:
                names[name] = random
            elif id(value) in mine:
                names[name] = getattr(random, mine[id(value)], value)

    def _is_own(self, module: ModuleType) -> bool:
        known = getattr(module, "__dict__", {})
        if str(known.get("__name__")).partition(".")[0] in _LOGGING_LIBRARIES:
            return True
        place = known.get("__file__")
        if not place and getattr(known.get("__spec__"), "submodule_search_locations", None):
            place = next(iter(known.get("__path__") or ()), None)  # A folder with no __init__.py.
        return isinstance(place, str) and not is_library(place, self._folder)


def _own_random(seed: int) -> ModuleType:
    module, source = ModuleType("random"), random.Random(f"module/{seed}")
    for name, value in vars(random).items():
        shared = isinstance(getattr(value, "__self__", None), random.Random)
        setattr(module, name, getattr(source, name) if shared else value)
    return module
