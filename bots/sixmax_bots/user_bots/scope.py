"""The parts of the interpreter that each seat has its own copy of."""

import io
import os
import random
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from sixmax_bots.api.notebook import Notebook
from sixmax_bots.user_bots.libraries import is_library
from sixmax_bots.user_bots.seat_logging import SeatLogging
from sixmax_shared.odds import tools

_ENCODING = getattr(sys.__stderr__, "encoding", None)
_shared_modules: set[str] = set()  # Those known to belong to no seat.
# Libraries that keep one logging set-up for the whole process, so each seat imports its own.
_LOGGING_LIBRARIES = ("loguru", "structlog")


class BotOutput(io.TextIOWrapper):
    """What a bot prints: it goes to standard error, and its lines are counted."""

    def __init__(self, notebook: Notebook | None) -> None:
        raw = io.FileIO(2, "w", closefd=False)
        super().__init__(io.BufferedWriter(raw), _ENCODING, "replace", line_buffering=True)
        self.lines, self._notebook = 0, notebook

    def write(self, text: str) -> int:
        written = super().write(text)
        self.lines += text.count("\n")
        if self._notebook:
            self._notebook.add("print", text)
        return written

    def close(self) -> None:
        """It stays open, so that a bot which closes it can still print."""


class SeatScope:
    """Between `enter` and `leave`, the interpreter is as the bot would find it if run alone.

    The bot's own modules are those that are not installed libraries. It also has its own logging,
    `random` and seeds for the hand tools, and if it `uses_numpy`, its own `numpy.random`.
    """

    def __init__(
        self, file: Path, data: Path, seed: int, uses_numpy: bool, notebook: Notebook | None = None
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.output = BotOutput(notebook)
        self._folder, self._data = file.parent, str(data)
        self._random, self._logging = _seeded_random(seed), SeatLogging()
        self._tool_seeds, self._outside_seeds = random.Random(f"tools/{seed}"), tools.seeds
        self._inside: tuple[Any, ...]
        self._inside = [str(file.parent), *sys.path], [str(file)], self.output, BotOutput(notebook)
        self._outside = sys.path, sys.argv, sys.stdout, sys.stderr
        self._bit_generator = None
        if uses_numpy:
            import numpy.random

            self._bit_generator = numpy.random.MT19937(seed)
            self._set_bit_generator = numpy.random.set_bit_generator  # type: ignore[attr-defined]
        self._loaded = 0
        self.entered = False
        _shared_modules.update(sys.modules)

    def reseed(self, seed: int) -> None:
        self._random.seed(f"module/{seed}")
        self._tool_seeds.seed(f"tools/{seed}")
        if self._bit_generator:
            self._bit_generator = type(self._bit_generator)(seed)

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
        if self._bit_generator:
            self._set_bit_generator(self._bit_generator)

    def leave(self) -> None:
        if not self.entered:
            return
        if len(sys.modules) != self._loaded:
            self._sort_new_modules()
        self._inside, self.entered = (sys.path, sys.argv, sys.stdout, sys.stderr), False
        sys.path, sys.argv, sys.stdout, sys.stderr = self._outside
        sys.modules["random"] = random
        tools.seeds = self._outside_seeds
        for name in self.modules:
            sys.modules.pop(name, None)
        self._logging.leave()

    def _sort_new_modules(self) -> None:
        for name in sys.modules.keys() - _shared_modules - self.modules.keys():
            module = sys.modules.get(name)
            if module and not name.startswith(("sixmax.", "sixmax_")) and self._is_own(module):
                self.modules[name] = module
            else:
                _shared_modules.add(name)
                self._restore_random(getattr(module, "__dict__", {}))

    def _restore_random(self, names: dict[str, Any]) -> None:
        """A library that was imported inside this scope must not keep the seat's `random`."""
        mine = {id(value): name for name, value in vars(self._random).items() if callable(value)}
        for name, value in list(names.items()):
            if value is self._random:
                names[name] = random
            elif id(value) in mine:
                names[name] = getattr(random, mine[id(value)], value)

    def _is_own(self, module: ModuleType) -> bool:
        attributes = getattr(module, "__dict__", {})
        if str(attributes.get("__name__")).partition(".")[0] in _LOGGING_LIBRARIES:
            return True
        path = attributes.get("__file__")
        if not path and getattr(attributes.get("__spec__"), "submodule_search_locations", None):
            # A folder with no __init__.py.
            path = next(iter(attributes.get("__path__") or ()), None)
        return isinstance(path, str) and not is_library(path, self._folder)


def share_loaded_modules(but: list[str]) -> None:
    """No seat will take any module that is loaded now for its own, and any may take the others."""
    _shared_modules.update(sys.modules)
    _shared_modules.difference_update(but)


def _seeded_random(seed: int) -> ModuleType:
    module, source = ModuleType("random"), random.Random(f"module/{seed}")
    for name, value in vars(random).items():
        shared = isinstance(getattr(value, "__self__", None), random.Random)
        setattr(module, name, getattr(source, name) if shared else value)
    return module
