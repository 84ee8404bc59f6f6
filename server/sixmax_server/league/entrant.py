"""A bot that was entered for a league."""

from msgspec import Struct


class Entrant(Struct, frozen=True):
    spec: str  # As it would be typed.
    name: str  # The same; or a command's title; or the path of its file or subfolder in a folder.
    source: str = ""  # As workers are sent it.
    refusal: str = ""  # Why it cannot start.
