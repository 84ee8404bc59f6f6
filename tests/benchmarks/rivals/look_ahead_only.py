"""The expert without its network."""

from contextlib import contextmanager
from unittest.mock import patch

from sixmax_bots.specs import PRESETS
from sixmax_bots.strategy import player, postflop_menu, reader


@contextmanager
def without_the_network():
    def none(_talent):
        return 0.0

    with patch.object(postflop_menu, "schooling", none), patch.object(reader, "schooling", none):
        yield


class LookAheadOnly(player.Character):
    def __init__(self):
        super().__init__(PRESETS["expert"], tilts=False)

    def observe(self, event):
        with without_the_network():
            super().observe(event)

    def decide(self, turn):
        with without_the_network():
            return super().decide(turn)
