"""Which files a bot is made of, and packing them to be sent to another machine."""

import ast
import os
import re
import warnings
from collections.abc import Iterator, Mapping
from importlib.machinery import all_suffixes
from pathlib import Path

from sixmax_shared.errors import InputError
from sixmax_shared.files.text_files import read_text

MAX_SOURCE_BYTES = 64 * 2**20
MAX_BUNDLE_BYTES = 512 * 2**20

Bundle = Mapping[str, bytes]
"""By path from the bot's folder."""


def dependencies(bot: Path) -> tuple[set[Path], set[str]]:
    """Its files, and the names that their code imports or quotes.

    The files are its own, its `data` folder, and whatever beside it has one of those names.
    """
    folder, names = bot.parent, set[str]()
    siblings = {each.name: each for each in _visible(folder) if each.name != "sixmax"}
    found, unread = {bot, *filter(Path.is_file, (folder / "data").rglob("*"))}, [bot]
    while unread:
        for name in _names_in(unread.pop()) - names:
            names.add(name)
            for entry in filter(None, (siblings.get(name + end) for end in ("", *all_suffixes()))):
                found |= (new := set(_files_in(entry)) - found)
                unread += (each for each in new if each.suffix == ".py")
    return found, names


def pack(bot: Path) -> Bundle:
    found, _ = dependencies(bot)
    try:
        if sum(path.stat().st_size for path in found) > MAX_BUNDLE_BYTES:
            raise InputError(
                f"{bot}: is over {MAX_BUNDLE_BYTES >> 20} MB with its data, which is too much to "
                "send to a cluster. Use --jobs."
            )
        return {path.relative_to(bot.parent).as_posix(): path.read_bytes() for path in found}
    except OSError as error:
        raise InputError(f"{error.filename}: cannot be read: {error.strerror}") from None


def unpack(bundle: Bundle, folder: Path) -> None:
    for name, data in bundle.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _visible(folder: Path) -> list[Path]:
    try:
        return [each for each in folder.iterdir() if not each.name.startswith((".", "__pycache"))]
    except OSError:
        return []


def _files_in(entry: Path) -> Iterator[Path]:
    if entry.is_file():
        yield entry
    elif not os.path.lexists(entry / "pyvenv.cfg"):
        for each in _visible(entry):
            if each.is_file() or not each.is_symlink():
                yield from _files_in(each)


def _names_in(path: Path) -> set[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(read_text(path, MAX_SOURCE_BYTES))
    except (SyntaxError, ValueError, RecursionError, MemoryError, InputError):
        return set()  # If it is ever imported, the bot will say so itself.
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module.partition(".")[0])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            names.update(re.findall(r"^[./\\]*?(\w[^/\\\n]*)", node.value[:300]))
    return names
