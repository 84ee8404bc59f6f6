"""Shuffled decks."""

import hashlib
import secrets
from functools import lru_cache, partial

from sixmax_server.table.table import Decks
from sixmax_shared.cards.card import DECK, Cards

ENTROPY_BYTES = 40  # 52! needs 29; the rest leaves no order likelier than another by 1 in 2**90.


def shuffled(entropy: bytes) -> Cards:
    """Reads the bytes as one number, whose digits in falling bases pick the cards in turn."""
    number, rest, deck = int.from_bytes(entropy), list(DECK), []
    for left in range(52, 0, -1):
        number, pick = divmod(number, left)
        deck.append(rest.pop(pick))
    return tuple(deck)


def fresh_decks() -> Decks:
    """Every shuffle draws on the operating system's entropy."""
    return lambda _hand: shuffled(secrets.token_bytes(ENTROPY_BYTES))


def fresh_secret() -> bytes:
    return secrets.token_bytes(32)


def seeded_decks(seed: int | str) -> Decks:
    """For tests and the arena. A hand's deck depends on the seed and the hand's number alone."""
    return partial(_seeded_deck, seed)


@lru_cache(maxsize=4096)  # A match deals each deck once for every seat.
def _seeded_deck(seed: int | str, hand: int) -> Cards:
    return shuffled(hashlib.shake_128(f"{seed}/{hand}".encode()).digest(ENTROPY_BYTES))
