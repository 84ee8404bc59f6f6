"""A bot with a character: the one strategy, leaning as its traits and its morale have it."""

from typing import TYPE_CHECKING

from sixmax_bots.bot import Bot
from sixmax_bots.strategy.advice import Advice, advise
from sixmax_bots.strategy.follower import Follower, Memory
from sixmax_bots.strategy.reader import Reader
from sixmax_bots.strategy.temper import Temper, temper_of
from sixmax_bots.turn import Turn
from sixmax_shared.cards import Cards
from sixmax_shared.checkpoints import decode, encode
from sixmax_shared.equity import holding_index
from sixmax_shared.events import Event, HandStarted
from sixmax_shared.morale import STEADY, Morale
from sixmax_shared.rules.actions import Action
from sixmax_shared.traits import Traits

if TYPE_CHECKING:
    from sixmax_bots.draw.player import DrawPlayer


class Character(Bot):
    def __init__(self, traits: Traits, tilts: bool = True) -> None:
        self.reader = Reader(traits.talent / 10)
        self.draw: DrawPlayer | None = None  # At five-card draw, from the first hand.
        self._traits, self._tilts = traits, tilts
        self._morale = Morale()

    @property
    def temper(self) -> Temper:
        player = self.reader.view.player
        return temper_of(
            self._traits, self._morale.of(player) if self._tilts and player else STEADY
        )

    def observe(self, event: Event) -> None:
        self._morale.apply(event)
        if type(event) is HandStarted:
            self._take_up(event.game)
        self._follower.follow(event)

    def memory(self) -> bytes:
        """Between hands."""
        return encode((self._morale, self._follower.memory()))

    def restore(self, memory: bytes) -> None:
        self._morale, followed = decode(memory, tuple[Morale, Memory])
        self._take_up(followed.view.rules.game)
        self._follower.restore(followed)

    @property
    def _follower(self) -> Follower:
        return self.draw.reader if self.draw else self.reader

    def _take_up(self, game: str) -> None:
        if self.draw is None and game == "draw":
            # Imported here, so that a hold'em bot pays nothing for it.
            from sixmax_bots.draw.player import DrawPlayer

            self.draw = DrawPlayer(self._traits.talent / 10, self.reader.view)

    def advise(self, holdings: list[int]) -> Advice:
        """What it would do at the open turn with each of these."""
        return advise(self.reader, holdings, self.temper)

    def decide(self, turn: Turn) -> Action:
        if self.draw:
            actions, chances, _ = self.draw.advise(turn.cards, self.temper)
        else:
            actions, chances, _ = self.advise([holding_index(turn.cards)])
        return turn.rng.choices(actions, chances[0].tolist())[0]

    def discard(self, turn: Turn) -> Cards:
        assert self.draw
        chances = self.draw.discards(turn.cards, self.temper)
        return turn.rng.choices(list(chances), list(chances.values()))[0]
