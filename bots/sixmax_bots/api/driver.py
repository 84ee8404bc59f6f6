"""Calls a bot with a table's events and turns."""

import random
from collections.abc import Sequence
from typing import Protocol, cast, runtime_checkable

from sixmax_bots.api.bot import Bot, plays_draw
from sixmax_bots.api.notebook import Notebook
from sixmax_bots.api.turn import Turn
from sixmax_shared.cards.card import Cards
from sixmax_shared.rules.actions import Decision, Draw
from sixmax_shared.rules.events import Entry, HandStarted, Hidden
from sixmax_shared.rules.table_rules import TableRules


@runtime_checkable
class _Checkpointable(Protocol):
    def save_state(self) -> bytes: ...

    def load_state(self, state: bytes) -> None: ...


class BotDriver:
    """For the built-in bots, which are trusted to answer legally and in time."""

    guarded = False
    notebook: Notebook | None = None
    hand_seed: int | None = None
    """If set, the bot's random numbers in a hand follow from this and the hand's number alone."""
    _seeded_hand = 0

    def __init__(self, bot: Bot, rng: random.Random) -> None:
        self._bot, self._rng = bot, rng
        self.observes = type(bot).observe is not Bot.observe

    @property
    def games(self) -> tuple[str, ...]:
        """The games that the bot plays. It is known after `prepare`."""
        return ("holdem", "draw") if plays_draw(self._bot) else ("holdem",)

    def prepare(self) -> None:
        """Loads the bot, before the game and off its clock."""

    def observe(self, entries: Sequence[Entry]) -> None:
        """Needed only if it `observes`. The entries are as its seat may see them."""
        for entry in entries:
            if type(entry.event) is not Hidden:
                self._bot.observe(entry.event)

    def save_state(self) -> bytes:
        """What a built-in bot has learnt, for a checkpoint between hands."""
        return self._bot.save_state() if isinstance(self._bot, _Checkpointable) else b""

    def load_state(self, state: bytes) -> None:
        if isinstance(self._bot, _Checkpointable):
            self._bot.load_state(state)

    def decide(self, hand: Sequence[Entry], cards: Cards, pot: int, rules: TableRules) -> Decision:
        """Always legal. `hand` is what the seat may see of it, up to this turn."""
        if self.hand_seed is not None:
            self._seed_hand(hand)
        turn = Turn(hand, cards, pot, rules, self._rng)
        if turn._event.draw:
            return Draw(tuple(self._bot.discard(turn)))
        return self._bot.decide(turn)

    def give_up_if_late(self) -> bool:
        """Called from a watchdog's thread. True if a call to the bot was abandoned as late."""
        return False

    def _seed_hand(self, hand: Sequence[Entry]) -> None:
        number = cast(HandStarted, hand[0].event).hand
        if self.hand_seed is not None and number != self._seeded_hand:
            self._seeded_hand = number
            self._reseed(number << 64 | self.hand_seed)

    def _reseed(self, seed: int) -> None:
        self._rng.seed(seed)
