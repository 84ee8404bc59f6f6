"""The parts of the interpreter that each seat has its own copy of."""

import io
import os
import random
import site
import sys
import sysconfig
from pathlib import Path
from types import ModuleType

_LIBRARIES = {
    Path(folder).resolve()
    for folder in (
        *(sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")),
        *site.getsitepackages(),
        site.getusersitepackages(),
    )
}
_common: set[str] = set()  # The modules that are known to be nobody's own.


class Chatter(io.TextIOWrapper):
    """A bot's standard output: it goes to standard error, and its lines are counted."""

    def __init__(self) -> None:
        raw = io.FileIO(2, "w", closefd=False)
        super().__init__(
            io.BufferedWriter(raw), sys.stderr.encoding, "replace", line_buffering=True
        )
        self.lines = 0

    def write(self, text: str) -> int:
        self.lines += text.count("\n")
        return super().write(text)


class Scope:
    """Between `enter` and `leave`, the interpreter is as the bot would find it if run alone.

    The bot's own modules are those that are not installed libraries. It also has its own `random`.
    """

    def __init__(self, folder: Path, data: Path, seed: int) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.chatter = Chatter()
        self._folder, self._data = folder.resolve(), str(data)
        self._path = [str(folder), *sys.path]
        self._random = _own_random(seed)
        self._outside = sys.path, sys.stdout
        self._loaded = 0
        self.entered = False
        _common.update(sys.modules)

    def enter(self) -> None:
        sys.modules.update(self.modules)
        self._loaded, self.entered = len(sys.modules), True
        sys.modules["random"], sys.path, sys.stdout = self._random, self._path, self.chatter
        os.environ["BOT_DATA_DIR"] = self._data

    def leave(self) -> None:
        self._path, self.entered = sys.path, False
        sys.modules["random"], (sys.path, sys.stdout) = random, self._outside
        if len(sys.modules) != self._loaded:
            self._adopt()
        for name in self.modules:
            sys.modules.pop(name, None)

    def _adopt(self) -> None:
        for name in sys.modules.keys() - _common - self.modules.keys():
            module = sys.modules[name]
            if not name.startswith(("sixmax.", "sixmax_")) and self._is_own(module):
                self.modules[name] = module
            else:
                _common.add(name)

    def _is_own(self, module: ModuleType) -> bool:
        known = getattr(module, "__dict__", {})
        place = known.get("__file__") or next(iter(known.get("__path__") or ()), None)
        if not isinstance(place, str) or not os.path.isabs(place):  # noqa: PTH117
            return False
        folders = Path(place).resolve().parents
        nearest = next((each for each in folders if each in {*_LIBRARIES, self._folder}), None)
        return nearest not in _LIBRARIES


def _own_random(seed: int) -> ModuleType:
    module, source = ModuleType("random"), random.Random(f"module/{seed}")
    for name, value in vars(random).items():
        shared = isinstance(getattr(value, "__self__", None), random.Random)
        setattr(module, name, getattr(source, name) if shared else value)
    return module
