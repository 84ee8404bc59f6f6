"""Whether a large field of bots, each a process, fits in this machine's memory."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path, PurePosixPath

from sixmax_bots.roster.commands import command_of
from sixmax_bots.roster.lineup import Lineup
from sixmax_bots.roster.specs import file_of, persona_of
from sixmax_shared.config.personas import MASTER
from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shown

LIMIT_VARIABLE = "SIXMAX_MEMORY_MB"
# Megabytes (PSS) at the peak of a game, from `python -m tests.benchmarks.field kinds`. What a
# user's bot takes for itself cannot be known: these allow for NumPy, and for Node. A bot that
# is forked takes less.
_BASELINE, _CHARACTER, _MASTER, _FILE, _PROGRAM = 25, 50, 210, 55, 80
_SPARE_MB = 300  # For the server, the window and the coach.
_OWN_CGROUPS, _CGROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")
# For each version: its folder, and the names of the limit, the use and the cache that can go.
_CGROUP_FILES = (
    ("", "memory.max", "memory.current", "inactive_file"),
    ("memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
)


def bot_megabytes(spec: str, game: str = "holdem") -> int:
    if command_of(spec):
        return _PROGRAM
    if file_of(spec):
        return _FILE
    if spec == MASTER:
        return _MASTER if game == "holdem" else _CHARACTER  # It solves only hold'em.
    return _CHARACTER if persona_of(spec) else _BASELINE


def bots_that_fit(specs: Sequence[str], game: str, free_mb: int) -> int:
    """How many, from the first."""
    return _count_within([bot_megabytes(spec, game) for spec in specs], free_mb)


def check_memory(specs: Sequence[str], game: str = "holdem") -> None:
    """`specs` has one for each process that will run at once. Raises InputError."""
    _check([bot_megabytes(spec, game) for spec in specs])


def check_lineups(lineups: Sequence[Lineup]) -> None:
    """For the games of one server. Single tables alone are never refused. Raises InputError."""
    if any(rules.entrants for rules, _ in lineups):
        _check([bot_megabytes(spec, rules.game) for rules, bots in lineups for spec in bots])


def free_megabytes() -> int:
    """Without swapping, and within a container's limit, unless the user has given a figure."""
    if given := os.environ.get(LIMIT_VARIABLE, "").strip():
        if not given.isdecimal() or len(given) > 9:
            raise InputError(f"{LIMIT_VARIABLE}: must be a number of megabytes, not {shown(given)}")
        return int(given)
    import psutil  # A server of one table never needs it.

    return max(0, min([psutil.virtual_memory().available, *_free_in_cgroups()])) // 10**6


def _count_within(sizes: Sequence[int], free: int) -> int:
    return sum(total + _SPARE_MB <= free for total in accumulate(sizes))


def _check(sizes: Sequence[int]) -> None:
    if (fit := _count_within(sizes, free := free_megabytes())) < len(sizes):
        raise InputError(
            f"{len(sizes)} bots need about {_SPARE_MB + sum(sizes):,} MB of memory, and {free:,} "
            f"MB is free, which is enough for {fit}: play with fewer, or close other programs"
        )


def _free_in_cgroups() -> Iterator[int]:
    """The bytes left under each limit that Linux has put on this process."""
    try:
        lines = _OWN_CGROUPS.read_text(errors="replace").splitlines()
    except OSError:
        return
    groups = {kind: path for _, kind, path in (line.split(":", 2) for line in lines)}
    for kind, limit, used, cache in _CGROUP_FILES:
        own = PurePosixPath(groups.get(kind, "").lstrip("/"))
        for folder in (_CGROUPS / kind / each for each in (own, *own.parents)):
            with contextlib.suppress(OSError, ValueError):  # No limit is no file, or "max".
                free = int((folder / limit).read_text()) - int((folder / used).read_text())
                stats = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
                yield free + int(stats.get(cache, 0))
