"""Whether a saved league is still the one that is asked for."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from sixmax import __version__
from sixmax.league.entrant_files import data_folders, fingerprint, name_of
from sixmax.league.saved_league import SavedLeague, Setup
from sixmax.reports.columns import plain
from sixmax_bots.roster.specs import BotFile
from sixmax_server.league.entrant import Entrant
from sixmax_server.league.schedule import Schedule
from sixmax_shared.errors import InputError
from sixmax_shared.files.source_digest import source_digest

_CHANGES_SHOWN = 5


def new_setup(entrants: list[Entrant], seed: int) -> Setup:
    return Setup(_program(), seed, entrants, [fingerprint(each.source) for each in entrants])


def refuse_if_changed(
    saved: SavedLeague, setup: Setup, entrants: Sequence[Entrant], schedule: Schedule
) -> None:
    if setup.program != _program():
        raise InputError(
            "this league was begun by another version of Sixmax. "
            "Resume it with that one, or add --new to start again."
        )
    sources = [each.source for each in setup.entrants if not each.refusal]
    played = {sources[each] for sitting in saved.sittings() for each in schedule.lineup(sitting)}
    if found := list(dict.fromkeys(_changes(setup, entrants, played, saved.written_files()))):
        more = f", and {len(found) - _CHANGES_SHOWN} more" if found[_CHANGES_SHOWN:] else ""
        raise InputError(
            f"since this league was stopped, {plain(', '.join(found[:_CHANGES_SHOWN]))}{more}. "
            "Undo that to resume it, or add --new to start again."
        )


def _changes(
    setup: Setup, entrants: Sequence[Entrant], played: Collection[str], written: Collection[str]
) -> Iterator[str]:
    """What differs now. `played` are the sources that have a result.

    A file that was `written` during play is a bot's output, and no part of it. So may be any file
    of a bot whose first sitting was cut short, and that bot has no result to spoil.
    """
    # What has no source is no bot at all, such as a folder that a bot has made for its logs.
    before = Counter((each.name, each.source) for each in setup.entrants if each.source)
    now = Counter((each.name, each.source) for each in entrants if each.source)
    yield from (f"{name} has gone" for name, _ in before - now)
    yield from (f"{name} is new" for name, _ in now - before)
    for entrant, old in zip(setup.entrants, setup.fingerprints, strict=True):
        new = fingerprint(entrant.source)
        paths = {path for path, _ in old.code.items() ^ new.code.items()}
        if entrant.source in played:
            paths |= {path for path, _ in old.other.items() - new.other.items()} - set(written)
            for folder in set(map(name_of, data_folders(entrant.source))).difference(written):
                paths |= {p for p in new.other.keys() - old.other if p.startswith(folder + os.sep)}
        if (entrant.name, entrant.source) in now:
            yield from (f"{path} has changed" for path in sorted(paths))


def _program() -> bytes:
    return __version__.encode() + source_digest(Entrant) + source_digest(BotFile)
