"""`sixmax debug`."""

import re
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sixmax.debugging import decision_report as report
from sixmax.debugging.command_lines import debug_command
from sixmax.debugging.recorded_sitting import RecordedSitting, RecordedTurn, read_sitting
from sixmax.debugging.rerun import Rerun
from sixmax.processes.bot_check import check_bots
from sixmax_bots.roster.commands import is_command
from sixmax_bots.roster.lineup import read_bot
from sixmax_bots.roster.specs import file_of, style_of
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.errors import InputError
from sixmax_shared.hands.metadata import MAX_NAME, one_line
from sixmax_shared.plurals import counted

_COPY = re.compile(r" (#[0-9]+|\(baseline\))$")  # What the arena adds to a SPEC.


def debug(
    file: Annotated[Path, Argument(metavar="FILE", hidden=True)],
    hand: Annotated[int, Option(min=1, metavar="N", help="The Nth hand of the file.")],
    bot: Annotated[
        str | None, Option(metavar="SPEC", help="The bot as the file names it, or a seat like p1.")
    ] = None,
    decision: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Its Nth in the hand; its first fault, or else its last."),
    ] = None,
    other: Annotated[
        str | None, Option("--with", metavar="SPEC", help="Run this bot in its place.")
    ] = None,
    pdb: Annotated[
        bool, Option("--pdb", help="Stop in the bot, and again where it raises an exception.")
    ] = False,
) -> None:
    """Have a bot make one decision again, with the same history and random state.

    FILE is from `sixmax arena --out`.
    """
    sitting = read_sitting(file, hand)
    name = _player(sitting, bot)
    turn = _turn(sitting, name, decision)
    if turn.retired_in:
        raise InputError(
            f"the table made that decision, since the process of {name} kept ending, last in "
            f"hand {turn.retired_in:,}"
        )
    if other is None:
        named = bot if bot and not re.fullmatch("p[1-9]", bot) else None
        spec = _recorded_spec(sitting, name, named, debug_command(str(file), hand, name, decision))
    else:
        spec = read_bot(other, TableFile())
    if pdb and not file_of(spec):
        raise InputError(f"--pdb stops in a bot's Python file, and {other or name} is not one")
    check_bots([spec], game=sitting.setup.opening.rules.game)
    out, rerun = sys.stdout, Rerun(sitting, turn, pdb)
    print(report.spot(sitting, turn, name), flush=True)
    rerun.run(
        spec,
        lambda: print(report.history(sitting, rerun, str(file), name, other), file=out, flush=True),
    )
    if rerun.answer:
        print(report.now(rerun.answer))


def _player(sitting: RecordedSitting, typed: str | None) -> str:
    """By default the only player whose author can be the user."""
    names = list(sitting.players)
    authored = {style_of(spec) for spec in ("a.py", "fullhouse:a.py")}
    files = [name for name in names if sitting.style_of(name) in authored]
    if typed is None:
        fitting = [name for name in names if is_command(name) or name in files]
    elif re.fullmatch("p[1-9]", typed):
        fitting = names[int(typed[1]) - 1 :][:1]
    else:
        wanted = one_line(typed)[:MAX_NAME]
        fitting = [name for name in names if wanted in (name, _COPY.sub("", name))]
        fitting = fitting or [name for name in files if _is_file_of(typed, name)]
    acting = [name for name in fitting if sitting.turns_in_last(name)]
    if len(chosen := acting or fitting) == 1:
        return chosen[0]
    listed = ", ".join(f"{name!r} (p{number})" for number, name in enumerate(names, 1))
    if typed is None or chosen:
        raise InputError(f"say which bot, with --bot: hand {sitting.number:,} has {listed}")
    raise InputError(
        f"--bot: hand {sitting.number:,} has no {typed!r}, only {listed}. To run another bot in "
        "the place of one of them, add --with"
    )


def _is_file_of(typed: str, name: str) -> bool:
    """The name is a path from wherever the arena ran, or in a league a file or its folder."""
    path = Path(typed.removeprefix("fullhouse:")).resolve()
    parts = Path(_COPY.sub("", name).removeprefix("fullhouse:")).parts
    tail = tuple(part for part in parts if part != "..")
    return path.suffix == ".py" and tail in (path.parts[-len(tail) :], path.parent.parts[-1:])


def _turn(sitting: RecordedSitting, name: str, number: int | None) -> RecordedTurn:
    turns = sitting.turns_in_last(name)
    if not turns or (number or 0) > len(turns):
        made = counted(len(turns), "decision") if turns else "no decision"
        raise InputError(f"{name} made {made} in hand {sitting.number:,}")
    if number:
        return turns[number - 1]
    return next((each for each in turns if any(n.is_fault for n in each.notes)), turns[-1])


def _recorded_spec(sitting: RecordedSitting, name: str, named: str | None, command: str) -> str:
    """A file of hands is data, so a program runs only if the user has typed or confirmed it."""
    typed = _COPY.sub("", (named or name).strip())
    try:
        spec = read_bot(typed, TableFile())
    except InputError as error:
        raise InputError(f"{error}. Say where {name} is now, with --with SPEC") from None
    is_program = is_command(typed) or file_of(spec) is not None
    if not is_program and style_of(spec) != sitting.style_of(name):
        raise InputError(f"{name} was not the built-in bot of that name: give it with --with SPEC")
    if is_program and not named and not _confirms(typed):
        raise InputError(f"only the file names {typed}, so it was not run. To run it: {command}")
    return spec


def _confirms(spec: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(f"Run {spec}, which the file names? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
