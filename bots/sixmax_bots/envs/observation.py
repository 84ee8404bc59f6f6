"""What one seat sees, as numbers. docs/reference/environments.md describes each field."""

from collections.abc import Mapping
from itertools import accumulate
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.envs.arguments import MAX_STACK
from sixmax_shared.cards.card import face_up
from sixmax_shared.cards.ranking import Category, strength
from sixmax_shared.stats.results import positions
from sixmax_shared.view.table_view import TableView

Observation = NDArray[np.float32]

POSITIONS = ("SB", "BB", "UTG", "HJ", "CO", "BTN")
STREETS = ("preflop", "flop", "turn", "river")
_MOST = MAX_STACK * len(POSITIONS)
_SIZES_AND_BOUNDS = {
    "cards": (52, 1),
    "board": (52, 1),
    "board_hand": (len(Category), 1),
    "best_hand": (len(Category), 1),
    "street": (len(STREETS), 1),
    "position": (len(POSITIONS), 1),
    "suited": (1, 1),
    "rivals": (1, len(POSITIONS) - 1),
    "ranks": (2, 1),
    "board_ranks": (5, 1),
    "best_rank": (1, 1),
    "pot": (1, _MOST),
    "to_call": (1, _MOST),
    "min_raise_to": (1, _MOST),
    "stack": (1, _MOST),
    "stacks": (len(POSITIONS), _MOST),
    "bets": (len(POSITIONS), _MOST),
    "seated": (len(POSITIONS), 1),
    "live": (len(POSITIONS), 1),
    "paid": (len(STREETS) * len(POSITIONS), _MOST),
    "raises": (len(STREETS) * len(POSITIONS), _MOST),
}
_SIZES, _BOUNDS = zip(*_SIZES_AND_BOUNDS.values(), strict=True)
START = dict(zip(_SIZES_AND_BOUNDS, accumulate(_SIZES, initial=0), strict=False))
FIELDS: Mapping[str, slice] = MappingProxyType(
    {name: slice(at, at + _SIZES_AND_BOUNDS[name][0]) for name, at in START.items()}
)
OBSERVATION_SIZE: int = sum(_SIZES)
UPPER_BOUNDS: Observation = np.repeat(_BOUNDS, _SIZES).astype(np.float32)


def observation_of(view: TableView, seat: int) -> Observation:
    """Reads no cards but the board and that seat's, whatever else the view holds."""
    assert view.hand
    me, board, big_blind = view.seats[seat], view.board, view.hand.blinds.big
    named = positions(view.hand)  # It names a dead small blind too.
    slots = {each.seat: POSITIONS.index(named[each.seat]) for each in view.hand.players}
    low, high = sorted(face_up(me.cards))
    best = strength((low, high, *board))
    seen = np.zeros(OBSERVATION_SIZE)

    def put(field: str, value: float, at: int = 0) -> None:
        seen[START[field] + at] = value

    for at, card in enumerate((high, low)):
        put("cards", 1, card)
        put("ranks", (card.rank + 1) / 13, at)
    for at, card in enumerate(board):
        put("board", 1, card)
        put("board_ranks", (card.rank + 1) / 13, at)
    if board:
        put("board_hand", 1, strength(board) >> 20)
    put("street", 1, STREETS.index(view.street))
    put("position", 1, slots[seat])
    put("best_hand", 1, best >> 20)
    put("best_rank", (best >> 16 & 15) / 13)
    put("suited", high.suit == low.suit)
    put("pot", view.total_pot / big_blind)
    put("stack", me.stack / big_blind)
    put("rivals", len(view.live) - me.live)
    if view.turn and view.turn.seat == seat:
        legal = view.turn.legal
        put("to_call", legal.to_call / big_blind)
        put("min_raise_to", legal.raise_range[0] / big_blind if legal.raise_range else 0)
    for number, slot in slots.items():
        player = view.seats[number]
        put("seated", 1, slot)
        put("live", player.live, slot)
        put("stacks", player.stack / big_blind, slot)
        put("bets", player.bet / big_blind, slot)
    for street, acted in view.actions:
        if acted.paid:
            at = STREETS.index(street) * len(POSITIONS) + slots[acted.seat]
            seen[START["paid"] + at] += acted.paid
            seen[START["raises"] + at] += acted.move != "call"
    seen[FIELDS["paid"]] /= big_blind
    return seen.astype(np.float32)
