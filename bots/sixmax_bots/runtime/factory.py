"""Makes the bot that a spec names."""

import random
from collections.abc import Callable

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.driver import BotDriver
from sixmax_bots.api.notebook import Notebook
from sixmax_bots.roster.baselines import Caller, RandomBot
from sixmax_bots.roster.commands import command_of
from sixmax_bots.roster.specs import file_of, persona_of, style_of
from sixmax_shared.config.personas import TILTING_STYLES
from sixmax_shared.errors import InputError
from sixmax_shared.protocol.messages import Fault


def make_bot(spec: str) -> Bot:
    match spec:
        case "caller":
            return Caller()
        case "random":
            return RandomBot()
        case "master":
            # Imported here, as below, so that the baselines start without NumPy.
            from sixmax_bots.strategy.master import Master

            return Master()
        case _:
            from sixmax_bots.strategy.character import Character

            if (persona := persona_of(spec)) is None:
                raise InputError(f"there is no bot {spec!r}")
            return Character(persona.traits, tilts=persona.style in TILTING_STYLES)


class BotFactory:
    """Gives a fresh bot of one spec for each game, one at a time.

    It is `alone` if no other seat is played in this process. If it `keeps_notes`, they are
    reported with the faults.
    """

    def __init__(self, spec: str, alone: bool = True, keeps_notes: bool = False) -> None:
        self.style, self._keeps_notes = style_of(spec), keeps_notes
        self._spec, self._source = spec, None
        if file := file_of(spec):
            from sixmax_bots.user_bots.source import BotSource

            self._source = BotSource(file, alone)
        self._command = None
        if command := command_of(spec):
            from sixmax_bots.user_bots.programs.driver import CommandSource

            self._command = CommandSource(command)

    def create(self, seed: int, report: Callable[[Fault], None]) -> BotDriver:
        """With a negative seed, the bot's random numbers start afresh in each hand."""
        if seed >= 0:
            return self._create(seed, report)
        driver = self._create(~seed, report)
        driver.hand_seed = ~seed
        return driver

    def _create(self, seed: int, report: Callable[[Fault], None]) -> BotDriver:
        notebook = Notebook(report) if self._keeps_notes else None
        if self._command:
            from sixmax_bots.user_bots.programs.driver import CommandDriver

            return CommandDriver(self._command, seed, report, notebook)
        if self._source is None:
            return BotDriver(make_bot(self._spec), random.Random(seed))
        from sixmax_bots.user_bots.guard import GuardedDriver

        return GuardedDriver(self._source, seed, report, notebook)

    def wait_until_ready(self) -> None:
        """From another thread, after a timeout: returns once the bot can be asked again."""
        if self._command:
            self._command.wait_until_ready()

    def close(self) -> None:
        if self._command:
            self._command.close()
        if self._source:
            self._source.close()
