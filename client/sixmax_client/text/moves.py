"""Reads a typed move: a bet or a discard."""

import re

from sixmax_client.model.usual_size import usual_size
from sixmax_client.preferences.bet_sizes import read_size
from sixmax_client.wording.text import sentences
from sixmax_shared.cards.card import DECK, Cards, face_up
from sixmax_shared.cards.typed_cards import read_cards, words_of
from sixmax_shared.errors import InputError
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, STAND_PAT, Action, Decision, Draw, Legal
from sixmax_shared.rules.draw import kept
from sixmax_shared.rules.events import TurnStarted
from sixmax_shared.view.table_view import TableView

_SIMPLE = {"fold": FOLD, "f": FOLD, "check": CHECK, "k": CHECK, "call": CALL, "c": CALL}
_ALL_IN = ("allin", "all in", "all-in")
_RAISE = re.compile(r"(?:raise|bet|[rb](?= ?[0-9]| (?:pot|half|min)$))(?![a-z])\s*(?:to)?\s*(.*)")
_CHIPS = re.compile(r"[0-9]{1,15}|[0-9]{1,3}([, ][0-9]{3}){1,4}")
_STAND = ("stand", "stand pat", "discard none", "discard nothing")
_DISCARD = re.compile(r"discard(?![a-z])\s*(.*)")


def is_move(line: str) -> bool:
    return line in (*_SIMPLE, *_ALL_IN, *_STAND) or bool(_RAISE.match(line) or _DISCARD.match(line))


def read_chips(typed: str) -> int | None:
    return int(re.sub(r"[, ]", "", typed)) if _CHIPS.fullmatch(typed) else None


def read_move(line: str, view: TableView, turn: TurnStarted) -> Decision:
    """`line` is a move, in lower case. Raises InputError or IllegalError with the reason."""
    discard = _DISCARD.match(line)
    if turn.draw:
        if line in _STAND:
            return STAND_PAT
        if discard is None:
            raise InputError(sentences.NO_BETTING_IN_DRAW)
        return Draw(read_discards(discard[1], face_up(view.seats[turn.seat].cards)))
    if not (discard or line in _STAND):
        return _read_bet(line, view, turn.legal)
    if not view.game.draws:
        raise InputError(sentences.NO_DRAW_IN_HOLDEM)
    early = view.street == view.game.first_street
    raise InputError(sentences.DRAW_IS_LATER if early else sentences.DRAW_IS_OVER)


def read_discards(typed: str, hand: Cards) -> Cards:
    """Cards may be typed in words too, since that is how the table says them."""
    if typed == "all":
        return hand
    for card in DECK:
        typed = typed.replace(card.name, str(card))
    words = [word for word in words_of(typed.rstrip(".")) if word not in ("and", "the")]
    if not words:
        raise InputError(sentences.NAME_DISCARDS)
    try:
        cards = read_cards(words)
    except InputError as error:
        raise InputError(f"{error}.") from None
    kept(hand, cards)  # Raises unless they are all in the hand.
    return cards


def _read_bet(line: str, view: TableView, legal: Legal) -> Action:
    if line in _ALL_IN:
        if legal.no_raise == "not_reopened":
            legal.check(Action("raise"))
        return legal.all_in
    if match := _RAISE.match(line):
        action = Action("raise", _read_total(match[1], view, legal) if legal.raise_range else 0)
    else:
        action = _SIMPLE[line]
    legal.check(action)
    return action


def _read_total(typed: str, view: TableView, legal: Legal) -> int:
    assert view.hand
    assert legal.raise_range
    if typed in ("min", "minimum"):
        return legal.raise_range[0]
    if (chips := read_chips(typed)) is not None:
        return chips
    try:
        size = read_size(typed)
    except InputError as error:
        raise InputError(f"{error}.") from None
    if size is None:
        verb, example = ("raise", "3x") if legal.high_bet else ("bet", "half")
        total = usual_size(view, legal)
        raise InputError(sentences.BAD_TOTAL.format(verb=verb, total=total, size=example))
    if size.unit == "bet" and not legal.high_bet:
        raise InputError(sentences.NO_BET_TO_MULTIPLY)
    return size.raise_to(legal, view.total_pot, view.hand.blinds.big)
