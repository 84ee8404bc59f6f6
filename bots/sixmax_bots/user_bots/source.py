"""A bot's file, from which a fresh bot is made for each game."""

import inspect
import linecache
import sys
from types import CodeType, ModuleType

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.notebook import Notebook
from sixmax_bots.roster.specs import BotFile
from sixmax_bots.user_bots.bundle import MAX_SOURCE_BYTES, dependencies
from sixmax_bots.user_bots.data_folder import DataFolder
from sixmax_bots.user_bots.fullhouse import FullhouseBot
from sixmax_bots.user_bots.scope import SeatScope
from sixmax_shared.errors import InputError
from sixmax_shared.files.text_files import read_text


class BotSource:
    """The file is read once in a process, and run again for each game."""

    def __init__(self, file: BotFile, alone: bool) -> None:
        self.file, self.alone = file, alone
        self.data = DataFolder(file.path.parent / "data")
        self._scope: SeatScope | None = None
        self._code: CodeType | None = None
        self._uses_numpy = "numpy" in dependencies(file.path)[1]

    def new_scope(self, seed: int, notebook: Notebook | None = None) -> SeatScope:
        """The last game's scope ends here."""
        if self._scope:
            self._scope.leave()
        data = self.data.clean_copy()
        self._scope = SeatScope(self.file.path, data, seed, self._uses_numpy, notebook)
        return self._scope

    def load(self, scope: SeatScope) -> Bot:
        """Runs the author's code, so `scope` must have been entered."""
        stem = self.file.path.stem
        taken = stem in sys.modules or stem in sys.stdlib_module_names or not stem.isidentifier()
        module = ModuleType("__bot__" if taken else stem)
        module.__file__ = str(self.file.path)
        sys.modules[module.__name__] = scope.modules[module.__name__] = module
        self._code = self._code or self._compile()
        exec(self._code, vars(module))
        if not self.file.fullhouse:
            return self._class_in(module)()
        if not callable(decide := getattr(module, "decide", None)):
            raise InputError("it has no function decide(state)")
        return FullhouseBot(decide)

    def close(self) -> None:
        if self._scope:
            self._scope.leave()
        self.data.close()

    def _compile(self) -> CodeType:
        path, text = str(self.file.path), read_text(self.file.path, MAX_SOURCE_BYTES)
        # Tracebacks quote this text, whatever the file's encoding and whatever becomes of it.
        linecache.cache[path] = len(text), None, [f"{line}\n" for line in text.split("\n")], path
        return compile(text, path, "exec", dont_inherit=True)

    def _class_in(self, module: ModuleType) -> type[Bot]:
        """The file's own beats an import, a public name a `_Helper`, and a child its base."""
        types = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
        classes = [cls for cls in types if issubclass(cls, Bot) and cls is not Bot]
        classes = [cls for cls in classes if cls.__module__ == module.__name__] or classes
        classes = [cls for cls in classes if not cls.__name__.startswith("_")] or classes
        classes = [cls for cls in classes if not any(cls in other.__mro__[1:] for other in classes)]
        if not classes and callable(getattr(module, "decide", None)):
            raise InputError(
                f"it has no Bot class. For decide(state), write fullhouse:{self.file.path}"
            )
        if not classes:
            raise InputError("it has no class that derives from sixmax.Bot")
        if len(classes) > 1:
            names = ", ".join(cls.__name__ for cls in classes)
            raise InputError(
                f"it has several bots ({names}): keep one in each file, or start the names of its "
                "helpers with an underscore"
            )
        if inspect.isabstract(classes[0]):
            raise InputError(f"{classes[0].__name__} has no method decide(self, turn)")
        return classes[0]
