"""The expert without its network."""

from contextlib import contextmanager
from unittest.mock import patch

from sixmax_bots.roster.specs import PRESETS
from sixmax_bots.strategy import character
from sixmax_bots.strategy.holdem import postflop_actions, range_tracker


@contextmanager
def without_the_network():
    def none(_talent):
        return 0.0

    with (
        patch.object(postflop_actions, "network_weight", none),
        patch.object(range_tracker, "network_weight", none),
    ):
        yield


class LookAheadOnly(character.Character):
    def __init__(self):
        super().__init__(PRESETS["expert"], tilts=False)

    def observe(self, event):
        with without_the_network():
            super().observe(event)

    def decide(self, turn):
        with without_the_network():
            return super().decide(turn)
