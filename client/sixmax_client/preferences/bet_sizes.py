"""Sizes of a bet as people type them: 2.5x, 33%, 1/2, pot or 3bb."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shown
from sixmax_shared.rules.actions import Legal

DEFAULT_PRESETS = ("2.5x", "3x", "1/3", "1/2", "3/4", "pot")
MAX_PRESETS = 6

_NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,2})?|[.,][0-9]{1,2})"
_OF_POT = r"(?:[ -]?(?:of )?(?:the )?pot)"
_TIMES = re.compile(rf"{_NUMBER} ?(?:x|times)|x ?{_NUMBER}")
_BLINDS = re.compile(rf"{_NUMBER} ?(?:bbs?|big blinds?)")
_PERCENT = re.compile(rf"{_NUMBER} ?(?:%|percent){_OF_POT}?")
_POTS = re.compile(rf"{_NUMBER} ?(?:x ?)?pots?")
_FRACTION = re.compile(rf"([0-9]{{1,2}}) ?/ ?([1-9][0-9]?){_OF_POT}?")
_WORDS = {
    "pot": "1/1",
    "full pot": "1/1",
    "three quarters": "3/4",
    "two thirds": "2/3",
    "half": "1/2",
    "third": "1/3",
    "quarter": "1/4",
}
_WORD = re.compile(rf"(?:a |the )?({'|'.join(_WORDS)})")
_GLYPHS = {"1/4": "¼", "1/3": "⅓", "1/2": "½", "2/3": "⅔", "3/4": "¾", "pot": "Pot"}
_LIMITS = {
    "bet": (Fraction(11, 10), 100, "a multiple is from 1.1x to 100x"),
    "pot": (Fraction(1, 100), 10, "a share of the pot is from 1% to 1000%"),
    "big blind": (Fraction(1), 1000, "a size in big blinds is from 1bb to 1000bb"),
}


class BetSize(NamedTuple):
    """So many of a `unit`. `text` is its usual spelling."""

    number: Fraction
    unit: Literal["bet", "pot", "big blind"]
    text: str

    @property
    def label(self) -> str:
        return _GLYPHS.get(self.text) or self.text.replace("x", "×").upper()

    def raise_to(self, legal: Legal, pot: int, big_blind: int) -> int:
        """A share is of the pot after calling, and goes on top of the call."""
        if self.unit == "pot":
            return legal.high_bet + round((pot + legal.to_call) * self.number)
        return round((legal.high_bet if self.unit == "bet" else big_blind) * self.number)


def read_size(typed: str) -> BetSize | None:
    """None if it is not written as a size. Raises InputError if it is out of range."""
    spaced = re.sub("[¼-¾⅐-⅞]", r" \g<0>", typed)  # Or 1½ would be read as 11/2.
    plain = unicodedata.normalize("NFKC", spaced).lower().replace("×", "x").replace("\u2044", "/")
    if (size := _parsed(" ".join(plain.split()))) is None:
        return None
    least, most, limit = _LIMITS[size.unit]
    if not least <= size.number <= most:
        raise InputError(f"{shown(typed)} is out of range: {limit}")
    return size


def read_preset(typed: str) -> BetSize:
    if size := read_size(typed):
        return size
    if re.fullmatch(_NUMBER, typed.strip()):
        raise InputError(f"{shown(typed)} needs a unit: x for times the bet, or % of the pot")
    raise InputError(f"{shown(typed)} is not a size such as 2.5x, 33%, 1/2, pot or 3bb")


def read_presets(typed: Sequence[str]) -> tuple[str, ...]:
    """In their usual spelling, without blanks or repeats."""
    presets = tuple(dict.fromkeys(read_preset(each).text for each in typed if each.strip()))
    if len(presets) > MAX_PRESETS:
        raise InputError(f"there is room for {MAX_PRESETS} sizes, not {len(presets)}")
    return presets


def _parsed(text: str) -> BetSize | None:
    for spelling in (text, re.sub(f"{_OF_POT}$", "", text)):
        if word := _WORD.fullmatch(spelling.replace("-", " ")):
            text = _WORDS[word[1]]
    if match := _FRACTION.fullmatch(text):
        share = Fraction(int(match[1]), int(match[2]))
        return _share(share, f"{share.numerator}/{share.denominator}")
    if match := _TIMES.fullmatch(text):
        times = _number(match[1] or match[2])
        return BetSize(times, "bet", f"{float(times):g}x")
    if match := _BLINDS.fullmatch(text):
        blinds = _number(match[1])
        return BetSize(blinds, "big blind", f"{float(blinds):g}bb")
    if match := _PERCENT.fullmatch(text) or _POTS.fullmatch(text):
        share = _number(match[1]) / (100 if match.re is _PERCENT else 1)
        return _share(share, f"{float(100 * share):g}%")
    return None


def _share(share: Fraction, text: str) -> BetSize:
    return BetSize(share, "pot", "pot" if share == 1 else text)


def _number(typed: str) -> Fraction:
    return Fraction(typed.replace(",", "."))
