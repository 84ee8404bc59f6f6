"""Reads a typed discard, and gives the hint."""

import re

from sixmax_client.model import draw_hint
from sixmax_client.wording.phrases import listed
from sixmax_shared.cards.card import DECK, Cards, face_up
from sixmax_shared.cards.typed_cards import read_cards, words_of
from sixmax_shared.errors import InputError
from sixmax_shared.odds import tools
from sixmax_shared.rules.actions import STAND_PAT, Draw
from sixmax_shared.rules.draw import kept
from sixmax_shared.view.table_view import TableView

_STANDS = ("stand", "stand pat", "discard none", "discard nothing")
_DISCARD = re.compile(r"discard(?![a-z])\s*(.*)")


def is_draw(line: str) -> bool:
    return line in _STANDS or bool(_DISCARD.match(line))


def read_draw(line: str, hand: Cards) -> Draw:
    """`line` is any move, in lower case. Raises InputError or IllegalError with the reason."""
    if line in _STANDS:
        return STAND_PAT
    if (match := _DISCARD.match(line)) is None:
        raise InputError("There is no betting in the draw.")
    return Draw(_chosen(match[1], hand))


def open_draws(hand: Cards) -> str:
    return f"Type discard and any of {' '.join(map(str, hand))}, or stand to keep all five."


def hint(typed: str, view: TableView) -> str:
    """The chances of the discard that is typed, or else of the best one."""
    me = view.me
    if (
        me is None
        or not (view.in_hand and me.live and me.cards)
        or me.drew is not None
        or view.awards
    ):
        raise InputError("You have no draw to make.")
    hand = face_up(me.cards)
    discards = _chosen(typed, hand) if typed else tools.discard(hand)[0].discard
    move = f"discard {' '.join(map(str, discards))}" if discards else "stand"
    found = [f"{name} {draw_hint.percent(p)}" for name, p in draw_hint.chances(hand, discards)]
    lead = f"If you {move}" if typed else f"Against jacks or better, it is best to {move}. Then"
    return f"{lead} you end with: {listed(found)}."


def _chosen(typed: str, hand: Cards) -> Cards:
    """Cards are taken in words too, since that is how the table says them."""
    if typed == "all":
        return hand
    for card in DECK:
        typed = typed.replace(card.name, str(card))
    words = [word for word in words_of(typed.rstrip(".")) if word not in ("and", "the")]
    if not words:
        raise InputError("Name the cards to discard.")
    try:
        cards = read_cards(words)
    except InputError as error:
        raise InputError(f"{error}.") from None
    kept(hand, cards)
    return cards
