"""Players' names and chat: plain text on one line."""

import unicodedata

import regex

from sixmax_shared.errors import Code, RefusedError

MAX_NAME = 32
MAX_CHAT = 300
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji need them.
# These draw as a gap, though Unicode does not class them as spaces: the Hangul fillers, the empty
# braille cell, the half fill space, the object replacement, two Egyptian blanks, the Khitan filler
# and the null notehead.
_BLANK = r"[\u115f\u1160\u3164\uffa0\u2800\u303f\ufffc\U00013441\U00013442\U00016fe4\U0001d159]"
_INVISIBLE = r"[\p{DI}\p{Cf}]"  # DI: default ignorable.
_VISIBLE = r"[^\p{Mark}\s]"
# Longer than any script needs. More would hide data, or pile up over the lines around it.
_LONG_RUN_OF_MARKS = r"([\p{Mark}\p{DI}]{8})[\p{Mark}\p{DI}]+"


def name_key(name: str) -> str:
    """Names with the same key are the same name. Takes any text; a blank name's key is empty.

    It ignores case, spacing, invisible characters and compatibility forms such as full width.
    """
    folded = unicodedata.normalize("NFKC", visible_text(name).casefold()).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def visible_text(text: str) -> str:
    """Without the invisible characters, and with a space for each that draws as a gap."""
    return text if text.isascii() else regex.sub(_INVISIBLE, "", regex.sub(_BLANK, " ", text))


def is_blank(text: str) -> bool:
    """An accent with no letter under it does not count."""
    return not regex.search(_VISIBLE, visible_text(text))


def clean_name(typed: str) -> str:
    """For a name that is being chosen: `tidy_name`, and it must have something to see."""
    if is_blank(name := tidy_name(typed)):
        raise _blank_name()
    return name


def tidy_name(typed: str) -> str:
    """Tidy the spacing, and refuse what could not be shown as plain text on one line.

    Enough for a name that is stored already, since games and hands are filed under it.
    """
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not name.strip(_JOINERS + " "):
        raise _blank_name()
    if len(name) > MAX_NAME:
        raise RefusedError(Code.BAD_NAME, f"A name can have at most {MAX_NAME} characters.")
    for character in name:
        if not is_plain(character):
            raise RefusedError(
                Code.BAD_NAME, f"A name cannot hold the control character U+{ord(character):04X}."
            )
    return name


def clean_chat(typed: str) -> str:
    """What cannot be shown is dropped, since a message is not worth refusing over it.

    Gaps shrink to one space, so that no padding can push words onto a line of their own.
    """
    words = regex.sub(_BLANK, " ", plain(" ".join(typed.split()))).split()
    text = " ".join(word for word in words if not is_blank(word))
    text = unicodedata.normalize("NFC", regex.sub(_LONG_RUN_OF_MARKS, r"\1", text))
    if not text:
        raise RefusedError(Code.BAD_TEXT, "There is nothing to say.")
    if len(text) > MAX_CHAT:
        raise RefusedError(Code.BAD_TEXT, f"A message can have at most {MAX_CHAT} characters.")
    return text


def plain(text: str) -> str:
    """Safe to print, whoever wrote it. Line breaks are kept."""
    return "".join(each for each in text if each == "\n" or is_plain(each))


def is_plain(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def _blank_name() -> RefusedError:
    return RefusedError(Code.BAD_NAME, "A name needs at least one character that can be seen.")
