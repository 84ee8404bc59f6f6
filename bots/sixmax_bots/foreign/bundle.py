"""A bot's files, packed to be sent to another machine."""

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path

from sixmax_bots.foreign.source import MAX_BYTES
from sixmax_shared.errors import InputError
from sixmax_shared.text_files import read_text

MAX_BUNDLE_BYTES = 512 * 2**20

Bundle = Mapping[str, bytes]
"""By path from the bot's folder."""


def pack(bot: Path) -> Bundle:
    """The file, the modules and packages beside it that it imports, and its `data` folder."""
    folder = bot.parent
    found, unread = {bot, *_files_in(folder / "data")}, [bot]
    while unread:
        for name in _imports(unread.pop()):
            package = [each for each in _files_in(folder / name) if "__pycache__" not in each.parts]
            new = {*package, *folder.glob(f"{name}.py")} - found
            found |= new
            unread += (each for each in new if each.suffix == ".py")
    try:
        if sum(path.stat().st_size for path in found) > MAX_BUNDLE_BYTES:
            raise InputError(f"{bot}: is over {MAX_BUNDLE_BYTES >> 20} MB with its data")
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    except OSError as error:
        raise InputError(f"{error.filename}: cannot be read: {error.strerror}") from None


def unpack(bundle: Bundle, folder: Path) -> None:
    for name, data in bundle.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _files_in(folder: Path) -> Iterator[Path]:
    return (each for each in folder.rglob("*") if each.is_file())


def _imports(path: Path) -> Iterator[str]:
    try:
        tree = ast.parse(read_text(path, MAX_BYTES))
    except (SyntaxError, ValueError, InputError):
        return  # If it is ever imported, the bot will say so itself.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]
