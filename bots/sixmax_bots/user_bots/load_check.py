"""Loads a bot once before any game, so that one that cannot play is refused with the reason."""

import importlib.machinery
import inspect
import threading
from pathlib import Path

from sixmax_bots.roster.specs import BotFile
from sixmax_bots.user_bots.fullhouse import FullhouseBot
from sixmax_bots.user_bots.guard import LOAD_SECONDS, GuardedDriver
from sixmax_bots.user_bots.source import BotSource
from sixmax_shared.protocol.messages import Fault
from sixmax_shared.rules.games import GAMES
from sixmax_shared.runtime.watchdog import watch


def load_error(file: BotFile, in_process: bool, game: str = "holdem") -> str | None:
    """Why this bot cannot play, or None. It runs the bot's code, so call it in a child process."""
    source, faults = BotSource(file, alone=False), list[Fault]()
    threads, folder = set(threading.enumerate()), Path.cwd()
    try:
        guard = GuardedDriver(source, 0, faults.append)
        watch(guard.prepare, guard.give_up_if_late)
    finally:
        source.close()
    if guard.bot is None:
        fault = next(each for each in faults if each.kind != "print")
        if fault.kind == "timeout":
            return f"takes over {LOAD_SECONDS} seconds to load. {fault.text}"
        return "cannot be loaded:" + ("\n" if "\n" in fault.text else " ") + fault.text
    if game not in guard.games:
        why = "the Fullhouse format has no draw"
        if not file.fullhouse:
            why = f"{type(guard.bot).__name__} has no method discard(self, turn)"
        return f"plays only hold'em, and this table plays {GAMES[game].title}: {why}"
    started = [each for each in set(threading.enumerate()) - threads if each.name != "watched"]
    if in_process and (reason := _sharing_error(guard, bool(started), folder)):
        return f"cannot share a process with other seats: {reason}. Leave out --in-process."
    return None


def _sharing_error(guard: GuardedDriver, threaded: bool, folder: Path) -> str | None:
    for module in guard.scope.modules.values():
        if (module.__dict__.get("__file__") or "").endswith(
            tuple(importlib.machinery.EXTENSION_SUFFIXES)
        ):
            return f"{module.__name__} is compiled, and can be loaded only once"
    if threaded:
        return "it starts a thread of its own"
    if Path.cwd() != folder:
        return "it changes the working directory"
    bot = guard.bot
    decide = bot.function if isinstance(bot, FullhouseBot) else type(bot)
    defined_in = getattr(inspect.unwrap(decide), "__module__", None)
    if defined_in not in (None, "functools", *guard.scope.modules):
        return f"it is defined in {defined_in}, an installed library that every seat would share"
    return None
