"""Reads a hold'em range with its weights, as poker tools write it: "QQ+, AKs:0.5, [25]A5s[/25]"."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.typed_cards import TypedCards, read_cards
from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shown
from sixmax_shared.odds.range_parts import holding_of, parts_in

Range = dict[Cards, float]
"""Holdings in order, the higher card first, each with a weight above 0 and at most 1."""

MAX_LENGTH = 100_000
MAX_PARTS = 3000

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?"
_MARKS = (
    r"\[ ?(?P<tag>/? ?\.?\d[\d.,]{0,30}(?:e-\d+)? ?%?|/) ?\]",
    r"(?P<sign>[:@])\s?(?P<weight>[^\s,;\[\]()'\"]*(?: %)?)",
    r"(?P<parenthesis>[()])",
)
_HEADING = r"(?<![^\s,;])(?P<heading>\d{1,3}(?:\.\d+)?%?) ?:"
_COMMA_IN_WEIGHT = re.compile(r"([:@] ?)(\d+),(\d+)(?= ?%|(?![^\s,;\[\])'\"])(?! ?[:@]))( ?%)?")
_PATTERNS = (
    r"(?i)[!$*]|: ?[w-z]{2}\b|\b\w[w-z]\w[w-z]\b|\w{2,3}-(?!\w)|\[(\w[cdhs], ?)+\w[cdhs]\]\["
)
_DIGITS_OF_A_HAND = re.compile(r"(10|[2-9])(10|[2-9])")


@dataclass
class _Part:
    holdings: list[Cards]
    weight: float = 1.0
    mark: str = ""  # What gave the weight, as it was written.


def read_range(typed: TypedCards | Mapping[Cards, float]) -> Range:
    """A hand that is named again takes the later weight, so `22+, AA:0.5` halves the aces.

    It is empty if every weight is 0.
    """
    if isinstance(typed, Mapping):
        return dict(typed.items())
    if not isinstance(typed, str):
        return {holding_of(read_cards(typed)): 1.0}
    if len(typed) > MAX_LENGTH:
        raise InputError(f"a range has at most {MAX_LENGTH:,} characters")
    if not (parts := _parts(_with_decimal_points(_tidied(typed)))):
        raise InputError("a range needs a hand, such as AsKs or QQ+, and this has none")
    latest: dict[Cards, _Part] = {}
    for part in parts:
        holdings = _not_outweighed(part, latest) if part.mark.startswith("@") else part.holdings
        latest.update(dict.fromkeys(holdings, part))
    return {hole: latest[hole].weight for hole in sorted(latest) if latest[hole].weight}


def _tidied(typed: str) -> str:
    """With one space or line break between words, and none around a dash or before a plus."""
    text = unicodedata.normalize("NFKC", typed)
    text = re.sub("[{}\u2018-\u201d\u200b\ufeff]", " ", text)
    text = "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    text = re.sub(r"\s?[-\u2010-\u2014−]\s?", "-", text).replace(" +", "+")
    text = re.sub(r"(?i)\bweights ?:", ",", text)  # PokerCruncher's label before its weights.
    # Brackets around the whole text, as in [22] or [22,33], hold hands.
    return re.sub(r"^\[([^\[\]]*)\]$", r"\1", text)


def _with_decimal_points(text: str) -> str:
    """A comma after a weight's whole number is decimal, unless a hand such as 88 follows."""
    has_points = "." in text
    has_commas = ", " in text or re.search(r": ?0,(?![2-9]{2})\d+(?![^\s,;])", text) is not None

    def rewritten(match: re.Match[str]) -> str:
        sign, whole, digits, percent = match.groups("")
        decimal = f"{sign}{whole}.{digits}{percent}"
        if percent or not (hand := _DIGITS_OF_A_HAND.fullmatch(digits)):
            return decimal
        if sign.startswith("@"):
            if len(digits) == 2 and hand[1] >= hand[2]:
                return match[0]
        elif whole != "0" or (has_points and hand[1] == hand[2]):
            return match[0]
        elif not has_points and (has_commas or hand[1] != hand[2]):
            return decimal
        raise InputError(
            f"{shown(match[0])} may be one weight, or a weight and a hand: "
            f"write {shown(decimal)} or {shown(f'{sign}{whole}, {digits}')}"
        )

    return _COMMA_IN_WEIGHT.sub(rewritten, text)


def _parts(text: str) -> list[_Part]:
    _check_supported(text)
    marks = (_HEADING, *_MARKS) if _has_headings(text) else _MARKS
    parts: list[_Part] = []
    last: list[_Part] = []  # What a weight after it would apply to.
    groups: list[int] = []  # Where each open parenthesis starts, in `parts`.
    tag, heading, at = "", "", 0
    for mark in re.finditer("|".join((*marks, r"\Z")), text, re.IGNORECASE):
        before, at = text[at : mark.start()], mark.end()
        for holdings in parts_in(before):
            parts += (last := [_Part(holdings)])
            for percent, written in ((tag, f"[{tag}]"), (heading, f"{heading}:")):
                if percent:
                    _weigh(last, _percentage(percent), written)
            if len(parts) > MAX_PARTS:
                raise InputError(f"a range has at most {MAX_PARTS:,} parts")
        if mark["sign"]:
            if not last or before.rstrip().endswith((",", ";")):
                raise InputError(f"the weight {shown(mark[0])} follows no hand, as in AKs:0.5")
            _weigh(last, _weight(mark["sign"], mark["weight"]), mark[0])
        last = []
        if mark["parenthesis"] == "(":
            groups.append(len(parts))
        elif mark["parenthesis"]:
            if not groups:
                raise InputError("a ')' has no '(' before it")
            last = parts[groups.pop() :]
        elif mark["tag"]:
            tag = _open_tag(tag, mark["tag"].replace(" ", ""))
        elif mark.lastgroup == "heading":
            heading = mark["heading"]
    if tag:
        raise InputError(f"[{tag}] is never closed: put its hands between [{tag}] and [/{tag}]")
    if groups:
        raise InputError("a '(' is never closed")
    return parts


def _check_supported(text: str) -> None:
    if found := re.search(_PATTERNS, text):
        raise InputError(
            f"ProPokerTools' patterns, such as {shown(found[0])}, are not supported: "
            "list the hands, as in QQ+, AKs, A2s-A5s or random"
        )
    if found := re.search(r"[\w+] ?(\( ?[\d.,]+ ?%? ?\))(?! ?[:@])", text):
        raise InputError(f"write the weight {shown(found[1])} as in AKs:0.5 or AKs@50")


def _has_headings(text: str) -> bool:
    """Power-Equilab puts a percentage before the hands that have it: "100: AA, AKs, 75: AQs".

    In "99:75" both sides could be hands, so that alone is not taken for one.
    """
    if not re.match(_HEADING, text):
        return False
    if not re.search(rf"(?i){_HEADING}\s?(?:[ajkqt]|\d\d[-+so]|\d[cdhs])|^100%? ?:", text):
        return False
    if found := re.search(r"\d{1,3},\d{1,20} ?:", text):
        raise InputError(f"{shown(found[0])} needs a decimal point, or a space after its comma")
    return True


def _open_tag(opened: str, tag: str) -> str:
    """The tag that is open after this one, or an empty string."""
    if not tag.startswith("/"):
        if opened:
            raise InputError(f"[{opened}] is not closed before [{tag}]: add [/{opened}]")
        return tag
    if not opened:
        raise InputError(f"[{tag}] closes a weight that was never opened")
    if tag != "/" and _percentage(tag[1:]) != _percentage(opened):
        raise InputError(f"[{opened}] is closed by [{tag}]: the two must match")
    return ""


def _weigh(parts: list[_Part], weight: float, mark: str) -> None:
    for part in parts:
        if part.mark:
            raise InputError(f"a hand has two weights at once: {shown(part.mark)}, {shown(mark)}")
        part.weight, part.mark = weight, mark


def _weight(sign: str, text: str) -> float:
    if text.endswith("%"):
        return _percentage(text)
    if sign == ":":
        if (weight := _number(text)) is None or weight > 1:
            raise InputError(
                f"a weight is from 0 to 1, as in AKs:0.5, or like AKs:50%, not {shown(text)}"
            )
        return weight
    if 0 < (weight := _percentage(text)) < 0.01:
        raise InputError(f"a weight after @ is a percentage: write :{text} or @{text}%")
    return weight


def _percentage(text: str) -> float:
    percent = _number(text.removesuffix("%").strip().replace(",", "."))
    if percent is None or percent > 100:
        raise InputError(f"a weight in percent is from 0 to 100, not {shown(text)}")
    return percent / 100


def _number(text: str) -> float | None:
    return float(text) if len(text) < 40 and re.fullmatch(_NUMBER, text.lower()) else None


def _not_outweighed(part: _Part, latest: dict[Cards, _Part]) -> list[Cards]:
    """Of two weights after @, the larger stands, as in ProPokerTools, whose notation it is."""
    holdings = [
        hole
        for hole in part.holdings
        if not (earlier := latest.get(hole))
        or not earlier.mark.startswith("@")
        or earlier.weight <= part.weight
    ]
    if not holdings:
        raise InputError(
            f"{shown(part.mark)} would change nothing, since the larger of two weights after @ "
            f"stands: to lower a weight, write :{part.weight:g}"
        )
    return holdings
