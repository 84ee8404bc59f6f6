"""Players' names."""

import unicodedata

from sixmax_shared.errors import Code, RefusedError

MAX_NAME = 32
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji need them.


def clean_name(typed: str) -> str:
    """Tidy the spacing, and refuse what could not be shown as plain text on one line."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not name.strip(_JOINERS + " "):
        raise RefusedError(Code.BAD_NAME, "A name needs at least one character.")
    if len(name) > MAX_NAME:
        raise RefusedError(Code.BAD_NAME, f"A name can have at most {MAX_NAME} characters.")
    for character in name:
        if not is_plain(character):
            raise RefusedError(
                Code.BAD_NAME, f"A name cannot hold the control character U+{ord(character):04X}."
            )
    return name


def is_plain(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
