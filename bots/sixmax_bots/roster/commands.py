"""A `cmd:` spec: a program in any language, and the folder that it runs in."""

import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shortened

PREFIX = "cmd:"
_SCRIPT = re.compile(r"[^-].*\.(py|[cm]?[jt]s|jar|java|rb|pl|php|lua|r|jl|go|sh|ps1|dll)", re.I)
_WINDOWS_PIECE = re.compile(r'(\\*)"|([ \t]+)|(.)', re.S)


class BotCommand(NamedTuple):
    """Its words can hold secrets, so other players are shown only its `title`."""

    words: tuple[str, ...]
    folder: str
    title: str

    @property
    def spec(self) -> str:
        """As it is stored and sent to other processes, which may have another current folder."""
        return PREFIX + json.dumps(self._asdict())

    @property
    def text(self) -> str:
        return PREFIX + shlex.join(self.words)

    @property
    def problem(self) -> str | None:
        """Why it cannot be started, if it cannot."""
        try:
            self.program()
        except InputError as error:
            return str(error)
        return None

    def program(self) -> str:
        """The path of what is run. Raises InputError if there is none."""
        name = self.words[0]
        if not os.path.isdir(self.folder):  # noqa: PTH112 (a folder that is barred must not raise)
            raise InputError(f"its folder {self.folder} is not on this machine")
        here = str(Path(self.folder, name))
        is_path = "/" in name or os.sep in name
        if (is_path or sys.platform == "win32") and (found := shutil.which(here)):
            return found
        if not is_path and (found := shutil.which(name)):
            return str(Path(found).absolute())
        if os.path.isfile(here):  # noqa: PTH113
            if shutil.which(here):
                raise InputError(f"{name} is not on the PATH: write ./{name}")
            raise InputError(f"{name} is not executable: put its interpreter first, or chmod +x")
        if "=" in name or name == "cd":
            raise InputError("it is not run by a shell: for one, write cmd:sh -c '...'")
        where = f"in {self.folder}" if is_path else "on the PATH"
        raise InputError(f"there is no program {shortened(name, 200)} {where}")


def is_command(spec: str) -> bool:
    return spec[: len(PREFIX)].lower() == PREFIX


def command_of(spec: str) -> BotCommand | None:
    """None unless the spec is a command that has been through `read_command`."""
    if not spec.startswith(PREFIX + '{"words": '):
        return None
    try:
        fields = json.loads(spec.removeprefix(PREFIX))
        words = tuple(map(str, fields["words"]))
        return BotCommand(words, str(fields["folder"]), str(fields["title"])) if words else None
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def read_command(typed: str, folder: Path) -> BotCommand:
    """Raises InputError unless it names a program that is there."""
    words, folder = _split(typed[len(PREFIX) :]), folder.absolute()
    command = BotCommand(words, str(folder), _title(words, folder))
    if problem := command.problem:
        raise InputError(f"{shortened(typed, 200)} cannot be started: {problem}")
    return command


def split_for_windows(text: str) -> list[str]:
    """As Microsoft's C library does: a backslash is special only before a double quote."""
    words: list[str] = []
    quoted = in_word = False
    for piece in _WINDOWS_PIECE.finditer(text):
        slashes, blank, _ = piece.groups()
        if blank and not quoted:
            in_word = False
            continue
        if not in_word:
            words.append("")
            in_word = True
        if slashes is None:
            words[-1] += piece[0]
        else:
            pairs, escaped = divmod(len(slashes), 2)
            words[-1] += "\\" * pairs + '"' * escaped
            quoted ^= not escaped
    if quoted:
        raise ValueError("No closing quotation")
    return words


def _split(text: str) -> tuple[str, ...]:
    try:
        words = split_for_windows(text) if sys.platform == "win32" else shlex.split(text)
    except ValueError as error:
        raise InputError(f"{PREFIX}{shortened(text, 200)}: {str(error).lower()}") from None
    if not (words and words[0]) or "\0" in text:
        raise InputError(f'{PREFIX} needs a command, as in "{PREFIX}node bot.mjs"')
    home = ("~/", f"~{os.sep}")
    return tuple(os.path.expanduser(w) if w.startswith(home) else w for w in words)  # noqa: PTH111


def _title(words: tuple[str, ...], folder: Path) -> str:
    """The name of its script, or else of its program, and never any other word."""
    files = (w for w in words if _SCRIPT.fullmatch(w) and os.path.isfile(folder / w))  # noqa: PTH113
    path = Path(os.path.normpath(folder / next(files, words[0])))
    return (path.stem in ("bot", "main") and path.parent.name) or path.stem
