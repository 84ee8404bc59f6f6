"""Puts a table's events and turns to a bot."""

import random
from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from sixmax_bots.api.bot import Bot, plays_draw
from sixmax_bots.api.turn import Turn, asked_of
from sixmax_shared.cards.card import Cards
from sixmax_shared.rules.actions import Decision, Draw
from sixmax_shared.rules.events import Entry, Hidden
from sixmax_shared.rules.table_rules import TableRules


@runtime_checkable
class _Remembers(Protocol):
    def memory(self) -> bytes: ...

    def restore(self, memory: bytes) -> None: ...


class Handler:
    """For our own bots, which are trusted to answer, legally and soon."""

    guarded = False

    def __init__(self, bot: Bot, rng: random.Random) -> None:
        self._bot, self._rng = bot, rng
        self.observes = type(bot).observe is not Bot.observe

    @property
    def games(self) -> tuple[str, ...]:
        """Those that the bot plays, once it is prepared."""
        return ("holdem", "draw") if plays_draw(self._bot) else ("holdem",)

    def prepare(self) -> None:
        """Before the game, and off its clock."""

    def hear(self, entries: Sequence[Entry]) -> None:
        """Needed only if it `observes`. The entries are as its seat may see them."""
        for entry in entries:
            if type(entry.event) is not Hidden:
                self._bot.observe(entry.event)

    def memory(self) -> bytes:
        """What one of our own bots has learnt, between hands."""
        return self._bot.memory() if isinstance(self._bot, _Remembers) else b""

    def restore(self, memory: bytes) -> None:
        if isinstance(self._bot, _Remembers):
            self._bot.restore(memory)

    def decide(self, hand: Sequence[Entry], cards: Cards, pot: int, rules: TableRules) -> Decision:
        """Always legal. `hand` is what the seat may see of it, up to this turn."""
        turn = Turn(hand, cards, pot, rules, self._rng)
        if asked_of(turn).draw:
            return Draw(tuple(self._bot.discard(turn)))
        return self._bot.decide(turn)

    def give_up_if_late(self) -> bool:
        """From another thread. True if the thread in a call to it must be taken for lost."""
        return False
