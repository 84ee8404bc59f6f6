"""Reads a league's SPECs and folders, and refuses the entrants that cannot start."""

import os
from collections.abc import Sequence
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path

from msgspec.structs import replace

from sixmax.league.folders import Found, main_bot, search_folder
from sixmax.processes.bot_check import check_bots
from sixmax_bots.roster.commands import PREFIX, command_of, is_command
from sixmax_bots.roster.lineup import read_bot
from sixmax_bots.roster.specs import STYLES, BotFile, file_of
from sixmax_bots.user_bots.bundle import pack
from sixmax_server.league.entrant import Entrant
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.errors import InputError

MAX_ENTRANTS = 200
_CHECKS_AT_ONCE = 4


def read_entrants(typed: Sequence[str], table: TableFile) -> tuple[list[Entrant], list[str]]:
    """Also gives the paths in the folders that are no entrants."""
    entrants, skipped = [], []
    folders = [each for each in typed if _is_folder(each, table)]
    for text in typed:
        if text not in folders:
            entrants.append(_entrant(text.strip(), text.strip(), table))
            continue
        for found in _search(Path(text), is_one_of_many=len(folders) > 1):
            if found.bot:
                entrants.append(_entrant(_spec_of(found.bot), str(found.path), table))
            elif found.problem:
                path = str(found.path)
                entrants.append(Entrant(path, path, refusal=f"{path} {found.problem}"))
            else:
                skipped.append(str(found.path))
    if len(entrants) > MAX_ENTRANTS:
        raise InputError(f"a league has at most {MAX_ENTRANTS} entrants, not {len(entrants):,}")
    return entrants, skipped


def check_entrants(
    entrants: Sequence[Entrant], in_process: bool, game: str, on_cluster: bool
) -> list[Entrant]:
    """The same entrants, with a refusal for each that cannot start."""
    sources = list(dict.fromkeys(each.source for each in entrants if not each.refusal))
    with ThreadPool(_CHECKS_AT_ONCE) as pool:  # Unlike an executor, it is not waited for on Ctrl-C.
        causes = pool.map(partial(_refusal, in_process, game, on_cluster), sources, chunksize=1)
    refusals = dict(zip(sources, causes, strict=True))
    return [replace(each, refusal=each.refusal or refusals[each.source]) for each in entrants]


def _is_folder(text: str, table: TableFile) -> bool:
    """A built-in bot's name comes first: such a folder is written ./random."""
    return bool(text and os.path.isdir(text) and _entrant(text, text, table).refusal)  # noqa: PTH112


def _search(folder: Path, is_one_of_many: bool) -> list[Found]:
    """A shell gives each student's folder for `class/*`."""
    if is_one_of_many and (bot := main_bot(folder)):
        return [Found(folder, bot)]
    try:
        found = list(search_folder(folder))
    except OSError as error:
        return [Found(folder, problem=f"cannot be read: {error.strerror}")]
    has_entrants = any(each.bot or each.problem for each in found)
    return found if has_entrants else [Found(folder, problem="has no bot in it")]


def _spec_of(bot: BotFile) -> str:
    """A file's name must not be read as a command, a format or someone's home folder."""
    path = str(bot.path)
    is_odd = ":" in path or path.startswith("~") or path[0].isspace()
    return (bot._replace(path=bot.path.absolute()) if is_odd else bot).spec


def _entrant(spec: str, name: str, table: TableFile) -> Entrant:
    if is_command(spec):  # Its other words may be secrets, and a class sees the results.
        name = spec.split()[0].partition("=")[0]
    try:
        spec.encode()
        source = read_bot(spec, table)
    except UnicodeEncodeError:
        shown = os.fsencode(name).decode(errors="backslashreplace")
        return Entrant(shown, shown, refusal=f"{shown} has a name that is not UTF-8: rename it")
    except InputError as error:
        return Entrant(spec, name, refusal=str(error))
    except (OSError, ValueError, RuntimeError) as error:  # Such as a path that is too long.
        return Entrant(spec, name, refusal=f"{spec} cannot be read: {error}")
    if command := command_of(source):
        name = PREFIX + command.title
    return Entrant(source, source, source) if source in STYLES else Entrant(spec, name, source)


def _refusal(in_process: bool, game: str, on_cluster: bool, source: str) -> str:
    try:
        check_bots([source], in_process, game)
        if on_cluster and (file := file_of(source)):
            pack(file.path)
    except InputError as error:
        return str(error)
    return ""
