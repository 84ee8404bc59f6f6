"""A built-in bot: the one strategy, biased by a character's traits and morale."""

from typing import TYPE_CHECKING

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.turn import Turn
from sixmax_bots.strategy.common.hand_tracker import HandTracker, TrackerState
from sixmax_bots.strategy.common.policy import Policy
from sixmax_bots.strategy.common.style_bias import StyleBias, style_bias_of
from sixmax_bots.strategy.holdem.policy import holdem_policy
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.cards.card import Cards
from sixmax_shared.config.personas import Traits
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.events import Event, HandStarted
from sixmax_shared.view.checkpoints import decode, encode
from sixmax_shared.view.morale import STEADY, Morale

if TYPE_CHECKING:
    from sixmax_bots.strategy.draw.policy import DrawPlayer


class Character(Bot):
    def __init__(self, traits: Traits, tilts: bool = True) -> None:
        self.tracker = RangeTracker(traits.talent / 10)
        self.draw: DrawPlayer | None = None  # At five-card draw, from the first hand.
        self._traits, self._tilts = traits, tilts
        self._morale = Morale()

    @property
    def style_bias(self) -> StyleBias:
        player = self.tracker.view.player
        morale = self._morale.of(player) if self._tilts and player else STEADY
        return style_bias_of(self._traits, morale)

    def observe(self, event: Event) -> None:
        self._morale.apply(event)
        if type(event) is HandStarted:
            self._prepare_for(event.game)
        self._tracker.observe(event)

    def save_state(self) -> bytes:
        """Between hands."""
        return encode((self._morale, self._tracker.state()))

    def load_state(self, state: bytes) -> None:
        self._morale, tracked = decode(state, tuple[Morale, TrackerState])
        self._prepare_for(tracked.view.rules.game)
        self._tracker.restore(tracked)

    @property
    def _tracker(self) -> HandTracker:
        return self.draw.tracker if self.draw else self.tracker

    def _prepare_for(self, game: str) -> None:
        if self.draw is None and game == "draw":
            # Imported here, so that a hold'em bot pays nothing for it.
            from sixmax_bots.strategy.draw.policy import DrawPlayer

            self.draw = DrawPlayer(self._traits.talent / 10, self.tracker.view)

    def policy(self, holdings: list[int]) -> Policy:
        """What it would do at the open turn of hold'em with each of these holdings."""
        return holdem_policy(self.tracker, holdings, self.style_bias)

    def decide(self, turn: Turn) -> Action:
        if self.draw:
            actions, frequencies, _ = self.draw.policy(turn.cards, self.style_bias)
        else:
            actions, frequencies, _ = self.policy([holding_index(turn.cards)])
        return turn.rng.choices(actions, frequencies[0].tolist())[0]

    def discard(self, turn: Turn) -> Cards:
        assert self.draw
        frequencies = self.draw.discards(turn.cards, self.style_bias)
        return turn.rng.choices(list(frequencies), list(frequencies.values()))[0]
