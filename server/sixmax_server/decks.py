"""Shuffled decks."""

import random
import secrets

from sixmax_server.table.table import Decks
from sixmax_shared.cards import DECK, Cards


def shuffled(source: random.Random) -> Cards:
    deck = list(DECK)
    source.shuffle(deck)
    return tuple(deck)


def fresh_decks() -> Decks:
    """Every swap of every shuffle draws on the operating system's entropy."""
    source = random.SystemRandom()
    return lambda _hand: shuffled(source)


def fresh_secret() -> bytes:
    return secrets.token_bytes(32)


def seeded_decks(seed: int | str) -> Decks:
    """For tests and the arena. A hand's deck depends on the seed and the hand's number alone."""
    return lambda hand: shuffled(random.Random(f"deck/{seed}/{hand}"))
