"""The commands that lead to one hand or decision, ready to paste."""

import shlex
import subprocess
import sys


def replay_command(file: str, hand: int) -> str:
    return _line("replay", _as_argument(file), "--hand", str(hand))


def debug_command(
    file: str, hand: int, bot: str, decision: int | None = None, other: str | None = None
) -> str:
    which = ("--decision", str(decision)) if decision else ()
    instead = ("--with", other) if other else ()
    return _line("debug", _as_argument(file), "--hand", str(hand), "--bot", bot, *which, *instead)


def _as_argument(file: str) -> str:
    return f"./{file}" if file.startswith("-") else file


def _line(*words: str) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["sixmax", *words])
