"""Finds the bots in a folder that a class has handed in. It reads code, and never runs it."""

import ast
import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sixmax_bots.roster.specs import BotFile
from sixmax_bots.user_bots.bundle import MAX_SOURCE_BYTES
from sixmax_shared.errors import InputError
from sixmax_shared.files.text_files import read_text

MAIN_FILES = "bot.py", "main.py"
_TOOL_FOLDERS = "__pycache__", "__MACOSX", "node_modules"
_TOOL_FILES = "__init__.py", "conftest.py", "setup.py", "test_*.py", "*_test.py"
_MAX_DEPTH = 3


class Found(NamedTuple):
    """One of a folder's files or subfolders. With neither a bot nor a problem, it is skipped."""

    path: Path
    bot: BotFile | None = None
    problem: str | None = None


class _Module(NamedTuple):
    imports: frozenset[str] = frozenset()
    has_subclass: bool = False
    has_bot_class: bool = False
    has_decide_function: bool = False
    is_unreadable: bool = False


def main_bot(folder: Path) -> BotFile | None:
    for path in (folder / name for name in MAIN_FILES):
        if os.path.isfile(path):  # noqa: PTH113 (a folder that is barred must not raise)
            return _bot_file(path, _read(path))
    return None


def search_folder(folder: Path, depth: int = 1) -> Iterator[Found]:
    """In order of name. Raises OSError if it cannot be listed."""
    paths = sorted(filter(_is_visible, folder.iterdir()), key=lambda path: path.name)
    modules = {p: _read(p) for p in paths if p.suffix.lower() == ".py" and not os.path.isdir(p)}  # noqa: PTH112
    own = {path.stem for path in paths}
    imported = {
        name
        for path, module in modules.items()
        if not _is_tool(path)
        for name in module.imports - {path.stem}
    }
    for path in paths:
        is_imported = path.stem in imported
        if (module := modules.get(path)) is not None:
            yield _in_file(path, module, is_imported, own - {path.stem})
        elif os.path.isdir(path):  # noqa: PTH112
            yield _in_subfolder(path, is_imported, depth)
        else:
            yield Found(path)


def _in_file(path: Path, module: _Module, is_imported: bool, siblings: set[str]) -> Found:
    if not module.has_bot_class and (is_imported or _is_tool(path)):
        return Found(path)
    if (
        module.has_bot_class
        or module.has_decide_function
        or module.is_unreadable  # Loading it will say why.
        or (module.has_subclass and module.imports & {"sixmax", *siblings})
    ):
        return Found(path, _bot_file(path, module))
    return Found(path, problem="has no Bot class and no function decide(state)")


def _in_subfolder(folder: Path, is_imported: bool, depth: int) -> Found:
    if bot := main_bot(folder):
        return Found(folder, bot)
    if is_imported or folder.name == "data" or depth == _MAX_DEPTH:
        return Found(folder)
    try:
        bots = [each.bot for each in search_folder(folder, depth + 1) if each.bot]
    except OSError as error:
        return Found(folder, problem=f"cannot be read: {error.strerror}")
    if len(bots) == 1:
        return Found(folder, bots[0])
    names = ", ".join(str(bot.path.relative_to(folder)) for bot in bots)
    return Found(
        folder, problem=f"has no bot.py, and {f'several bots: {names}' if bots else 'no other bot'}"
    )


def _bot_file(path: Path, module: _Module) -> BotFile:
    is_ours = module.has_bot_class or (module.has_subclass and "sixmax" in module.imports)
    return BotFile(path, fullhouse=module.has_decide_function and not is_ours)


def _is_visible(path: Path) -> bool:
    is_environment = os.path.lexists(path / "pyvenv.cfg")
    return not (path.name.startswith(".") or path.name in _TOOL_FOLDERS or is_environment)


def _is_tool(path: Path) -> bool:
    return any(map(path.match, _TOOL_FILES))


def _read(path: Path) -> _Module:
    try:
        if not path.is_file():  # Reading a pipe would wait for ever.
            return _Module(is_unreadable=True)
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(read_text(path, MAX_SOURCE_BYTES))
    except (SyntaxError, ValueError, RecursionError, MemoryError, InputError, OSError):
        return _Module(is_unreadable=True)
    imports: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            imports.add(node.module.partition(".")[0])
    classes = [each for each in ast.walk(tree) if isinstance(each, ast.ClassDef) and each.bases]
    has_bot_class = "sixmax" in imports and any(map(_defines_decide, classes))
    return _Module(frozenset(imports), bool(classes), has_bot_class, _defines_decide(tree))


def _defines_decide(scope: ast.AST) -> bool:
    """By `def`, by assignment or by import."""
    for node in ast.iter_child_nodes(scope):
        match node:
            case (
                ast.FunctionDef(name="decide")
                | ast.Name(id="decide", ctx=ast.Store())
                | ast.alias(name="decide", asname=None)
                | ast.alias(asname="decide")
            ):
                return True
            case ast.stmt() | ast.ExceptHandler() if not isinstance(
                node, ast.FunctionDef | ast.ClassDef
            ):
                if _defines_decide(node):
                    return True
    return False
