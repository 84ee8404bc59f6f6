"""Tells an author what went wrong: their own traceback, and the hand that led to it."""

import json
import traceback
from collections.abc import Iterable, Sequence
from itertools import groupby

from sixmax_bots.user_bots.libraries import OURS
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.protocol.messages import MAX_FAULT_BYTES
from sixmax_shared.rules.events import Acted, Entry
from sixmax_shared.stats.results import positions
from sixmax_shared.view.table_view import TableView

_NOT_THEIRS = (*map(str, OURS), "<frozen")
_END_FRAMES = 4
_LINE = 300  # A huge message must leave room for the frames.


def own_frames(frames: Iterable[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    """From the guard's call into the bot on, without Sixmax's own. Of many, those at each end."""
    listed = list(frames)
    guard = (
        n
        for n, each in enumerate(listed)
        if each.name == "_run" and each.filename.startswith(_NOT_THEIRS)
    )
    theirs = [
        each for each in listed[next(guard, 0) :] if not each.filename.startswith(_NOT_THEIRS)
    ]
    del theirs[_END_FRAMES:-_END_FRAMES]
    return theirs


def own_traceback(error: BaseException) -> str:
    told = traceback.TracebackException.from_exception(error)
    told.stack = traceback.StackSummary.from_list(own_frames(told.stack))
    return "\n".join(line[:_LINE] for line in "".join(told.format()).rstrip().split("\n"))


def origin(error: BaseException) -> str:
    """The same for every repeat of one fault."""
    places = [
        f"{frame.f_code.co_name}:{line}" for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return " ".join([type(error).__name__, *places[-3:]])


def describe(hand: Sequence[Entry], cards: Cards | None = None) -> str:
    """With `cards`, the hand has got as far as the turn of the one who holds them."""
    view = TableView()
    for entry in hand:
        view.apply(entry)
    if view.hand is None:
        return ""
    named, lines = positions(view.hand), []
    stacks = ", ".join(f"{named[each.seat]} {each.stack:,}" for each in view.hand.players)
    lines.append(f"Blinds {view.hand.blinds}. Stacks: {stacks}.")
    for street, plays in groupby(view.actions, key=lambda play: play[0]):
        told = ", ".join(f"{named[acted.seat]} {_verb(acted)}" for _, acted in plays)
        lines.append(f"{street.capitalize()}: {told}.")
    drawn = [seat for seat in view.seats.values() if seat.drew is not None]
    if drawn:
        told = ", ".join(f"{named[seat.number]} takes {seat.drew or 'none'}" for seat in drawn)
        # It follows the first round of betting, which has no line if the blinds were all in.
        first = any(street == view.game.first_street for street, _ in view.actions)
        lines.insert(1 + first, f"Draw: {told}.")
    if view.board:
        lines.append(f"Board: {_spelt(view.board)}.")
    if cards and view.turn:
        asked = "to discard" if view.turn.draw else f"{view.turn.legal.to_call:,} to call"
        price = f"pot {view.total_pot:,}, {asked}"
        lines.append(f"To act: {named[view.turn.seat]} with {_spelt(cards)}; {price}.")
    else:
        held = (seat for seat in view.seats.values() if face_up(seat.cards))
        lines += (f"{named[seat.number]} holds {_spelt(face_up(seat.cards))}." for seat in held)
    return "\n".join(lines)


def tail(text: str, share: float) -> str:
    """As much of its end as takes that share of a fault's bytes, once it is JSON."""
    room = int(share * MAX_FAULT_BYTES)
    text = text[-room:].encode(errors="replace").decode()
    while (over := len(json.dumps(text, ensure_ascii=False).encode()) - room) > 0:
        text = text[over // 6 + 1 :]
    return text


def _verb(acted: Acted) -> str:
    amount = {
        "call": f" {acted.paid:,}",
        "bet": f" {acted.total:,}",
        "raise": f" to {acted.total:,}",
    }
    return f"{acted.move}s{amount.get(acted.move, '')}{' all in' * acted.all_in}"


def _spelt(cards: Cards) -> str:
    return " ".join(map(str, cards))
