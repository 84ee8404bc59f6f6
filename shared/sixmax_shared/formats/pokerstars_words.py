"""How PokerStars text spells names, hands, levels and times."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from sixmax_shared.cards.card import RANK_NAMES, Cards
from sixmax_shared.cards.ranking import Category, category_of, ranks_of, strength
from sixmax_shared.hands.metadata import one_line, unique_names

_VERB = r"(?:folds|checks|calls|mucks|stands pat|discards \d|(?:bets|raises|posts|shows)\b)"
_LEADING_VERB = re.compile(_VERB)
_PHRASE = re.compile(
    rf": {_VERB}|Seat \d+:|Dealt to |Hand #|\*\*\* |Uncalled bet|\bcollected\b| in chips"
)
_RANKS = ("Deuce", *(name.capitalize() for name in RANK_NAMES[1:]))
_NUMERALS = (
    *((1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC")),
    *((50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)


def safe_names(names: Sequence[str]) -> list[str]:
    """The format has no quoting, so a name that reads as one of its phrases gets underscores."""
    lines = [one_line(name) for name in names]
    safe = []
    for name in lines:
        # In a summary "Ann (2)" would read as Ann, with a note in brackets.
        if _PHRASE.search(name) or any(name.startswith(f"{other} (") for other in lines):
            name = name.replace(" ", "_")
        # After "Seat 1: " a verb would read as an action.
        safe.append(f"_{name}" if _LEADING_VERB.match(name) or name == "collected" else name)
    return unique_names(safe)


def hand_description(cards: Cards) -> str:
    """Such as "a full house, Nines full of Fours"."""
    value = strength(cards)
    one = [_RANKS[rank] for rank in ranks_of(value)]
    many = [name + ("es" if name == "Six" else "s") for name in one]
    match category := category_of(value):
        case Category.HIGH_CARD:
            return f"high card {one[0]}"
        case Category.PAIR:
            return f"a pair of {many[0]}"
        case Category.TWO_PAIR:
            return f"two pair, {many[0]} and {many[2]}"
        case Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
            return f"{category.label}, {many[0]}"
        case Category.STRAIGHT | Category.STRAIGHT_FLUSH:
            return f"a {category.label}, {one[-1]} to {one[0]}"
        case Category.FLUSH:
            return f"a flush, {one[0]} high"
        case Category.FULL_HOUSE:
            return f"a full house, {many[0]} full of {many[3]}"
    return "a Royal Flush"


def bracketed(cards: Cards) -> str:
    return f"[{' '.join(map(str, cards))}]"


def roman(number: int) -> str:
    text = ""
    for value, numeral in _NUMERALS:
        count, number = divmod(number, value)
        text += numeral * count
    return text


def timestamp(seconds: int) -> str:
    """Trackers go by the Eastern time in brackets."""
    moment = datetime.fromtimestamp(seconds, UTC)
    eastern = moment.astimezone(ZoneInfo("America/New_York"))
    return f"{moment:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"
