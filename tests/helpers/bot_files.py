"""Bot files written by a test, and a block of hands for them in the test's own process."""

import contextlib
import textwrap
from typing import NamedTuple

from sixmax_bots.runtime.factory import BotFactory
from sixmax_server.arena.plan import match
from sixmax_server.arena.standings import Standings
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.arena_blocks import play_sittings

_HEAD = "import os, sys, time\nfrom sixmax import Action, Bot\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return str(path)


def bot_text(decide="pass", top="", **methods):
    """A bot that calls, unless the lines of `decide` do something else first."""
    methods = {"decide": f"{textwrap.dedent(decide)}\nreturn Action.call()", **methods}
    given = {"decide": ", turn", "discard": ", turn", "observe": ", event"}
    body = "".join(
        f"def {name}(self{given.get(name, '')}):\n"
        + textwrap.indent(textwrap.dedent(lines), "    ")
        + "\n"
        for name, lines in methods.items()
    )
    return f"{_HEAD}{textwrap.dedent(top)}\nclass Mine(Bot):\n{textwrap.indent(body, '    ')}"


def bot_file(path, *lines, **parts):
    return write(path, bot_text(*lines, **parts))


class Played(NamedTuple):
    tallies: list
    complaints: list  # Each is the bot, its fault and the name of the hand.

    def faults(self, bot=0):
        names = ("exceptions", "exits", "timeouts", "illegal", "printed")
        return {name: count for name in names if (count := getattr(self.tallies[bot], name))}

    @property
    def told(self):
        return "\n".join(fault.text for _, fault, _ in self.complaints)


def play_plan(plan):
    complaints, standings = [], Standings(plan)
    with contextlib.ExitStack() as stack:
        factories = [
            stack.enter_context(contextlib.closing(BotFactory(s, False, plan.keeps_hands)))
            for s in plan.specs
        ]
        standings.add(play_sittings(plan, 0, factories, lambda *told: complaints.append(told)))
    return Played(standings.tallies, complaints)


def play(*specs, deals=3, action_ms=30_000, seed=1, game="holdem"):
    """One block: `deals` hands in each rotation."""
    rules = TableRules(game=game, action_ms=action_ms)
    return play_plan(match(specs, rules, deals * len(specs), 100, seed, deals))
