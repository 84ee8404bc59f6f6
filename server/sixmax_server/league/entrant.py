"""A bot that was entered for a league."""

from msgspec import Struct


class Entrant(Struct, frozen=True):
    spec: str  # As it would be typed.
    name: str  # The same, or for one from a folder the path of its file or subfolder there.
    source: str = ""  # As workers are sent it.
    refusal: str = ""  # Why it cannot start.
