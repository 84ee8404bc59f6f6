"""Expands `*` and `?` in the names of input files, which Windows shells leave to the program."""

import glob

import typer
from typer.core import TyperGroup, TyperOption

_FILE_COMMANDS = {
    *("arena", "bot", "debug", "import", "league"),
    *("replay", "review", "solve", "verify", "watch"),
}
_FILE_OPTIONS = {"--bot", "--cert", "--key", "--table"}


def expand_wildcards(app: typer.Typer, arguments: list[str]) -> list[str]:
    """`arguments` start with the command. A password, a name or an output is never expanded."""
    if not any(map(_has_wildcard, arguments)):
        return arguments
    name, *rest = arguments
    with_value = _options_with_a_value(app, name)
    expanded, option = [name], None
    for word in rest:
        is_file = option in _FILE_OPTIONS if option else name in _FILE_COMMANDS
        expanded += _matches(word) if is_file else [word]
        option = word if not option and word in with_value else None
    return expanded


def _has_wildcard(word: str) -> bool:
    return "*" in word or "?" in word


def _options_with_a_value(app: typer.Typer, name: str) -> set[str]:
    group = typer.main.get_command(app)
    assert isinstance(group, TyperGroup)
    parameters = group.commands[name].params if name in group.commands else []
    options = [each for each in parameters if isinstance(each, TyperOption) and not each.is_flag]
    return {flag for option in options for flag in option.opts}


def _matches(word: str) -> list[str]:
    """A word that names a file, or matches none, stays as it is. Brackets are only brackets."""
    if not _has_wildcard(word) or glob.glob(glob.escape(word)):  # noqa: PTH207
        return [word]
    return sorted(glob.glob(word.replace("[", "[[]"), recursive=True)) or [word]  # noqa: PTH207
