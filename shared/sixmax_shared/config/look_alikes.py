"""Whether one name can pass for another, by Unicode's list of confusable characters (UTS #39)."""

import unicodedata

import regex

from sixmax_shared.config.names import name_key, visible_text

# The list's entries for ASCII. The rest takes 10 MB, so it is loaded only for a name that needs it.
_ASCII = str.maketrans(
    {"%": "o/O", "I": "l", "1": "l", "|": "l", "0": "O", "m": "rn", "`": "'", '"': "''"}
)
_LRM = "\u200e"  # The list wraps right-to-left characters in this mark.
# A dot on a dotted letter, and a mark that is drawn on top of itself.
_HIDDEN_MARKS = r"(?<=[ijl])\u0307+|(?<=(\p{Mark}))\1+"


def look_alike(name: str, other: str) -> bool:
    """True for names with one key too.

    This cannot be a key itself: I passes for both i and l, yet Lisa and Ilsa are two names.
    """
    if _skeleton(name_key(name)) == _skeleton(name_key(other)):
        return True
    return _skeleton(visible_text(name)) == _skeleton(visible_text(other))


def looks_like_you(name: str) -> bool:
    """The log calls its reader You, so no other player may have that name."""
    return any(look_alike(name, you) for you in ("You", "YOU"))


def _skeleton(text: str) -> str:
    # A compatibility form may look unlike what it stands for, so it is looked up both ways.
    for form in ("NFD", "NFKD"):
        text = "".join(map(_prototype, unicodedata.normalize(form, text)))
    text = unicodedata.normalize("NFD", text).translate(_ASCII)
    return regex.sub(_HIDDEN_MARKS, "", "".join(text.split()))


def _prototype(character: str) -> str:
    """The list links each look-alike to its prototype, and the prototype back to all of them."""
    if character.isascii():
        return character
    from confusable_homoglyphs.confusables import confusables_data as links

    entry = character if character in links else f"{_LRM}{character}{_LRM}"
    if len(links.get(entry, ())) != 1:
        return character
    other: str = links[entry][0]["c"]
    hub = len(links[other]) > 1
    other = other.strip(_LRM)
    return other if hub else min(character, other, key=lambda each: (-len(each), each))
