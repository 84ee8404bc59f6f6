"""Players' names and chat: plain text on one line."""

import unicodedata

from sixmax_shared.errors import Code, RefusedError

MAX_NAME = 32
MAX_CHAT = 300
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


def clean_chat(typed: str) -> str:
    """What cannot be shown is dropped, since a message is not worth refusing over it."""
    text = " ".join(plain(" ".join(typed.split())).split())
    if not text.strip(_JOINERS + " "):
        raise RefusedError(Code.BAD_TEXT, "There is nothing to say.")
    if len(text) > MAX_CHAT:
        raise RefusedError(Code.BAD_TEXT, f"A message can have at most {MAX_CHAT} characters.")
    return unicodedata.normalize("NFC", text)


def plain(text: str) -> str:
    """Safe to print, whoever wrote it. Line breaks are kept."""
    return "".join(each for each in text if each == "\n" or is_plain(each))


def is_plain(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
