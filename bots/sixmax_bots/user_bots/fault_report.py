"""Tells an author what went wrong: their own traceback, and the hand that led to it."""

import json
import traceback
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from itertools import groupby

from sixmax_bots.user_bots.libraries import SIXMAX_FOLDERS
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.protocol.messages import MAX_FAULT_BYTES
from sixmax_shared.rules.events import Acted, Entry
from sixmax_shared.stats.results import positions
from sixmax_shared.view.table_view import TableView

# `sixmax debug` calls a bot through these, which are not imported from here.
_CALLERS = [spec.origin for spec in map(find_spec, ("sixmax", "bdb")) if spec and spec.origin]
_NOT_THE_BOTS = (
    *SIXMAX_FOLDERS,
    *(each.removesuffix("__init__.py") for each in _CALLERS),
    "<frozen",
)
_END_FRAMES = 4
_MAX_LINE = 300  # A huge message must leave room for the frames.


def bot_frames(frames: Iterable[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    """The frames below the guard's call, less Sixmax's own. Of many, only those at each end."""
    frames = list(frames)
    ours = [each.filename.startswith(_NOT_THE_BOTS) for each in frames]
    guard = next((n for n, each in enumerate(frames) if ours[n] and each.name == "_run"), 0)
    kept = [each for n, each in enumerate(frames) if n >= guard and not ours[n]]
    del kept[_END_FRAMES:-_END_FRAMES]
    return kept


def bot_traceback(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    report.stack = traceback.StackSummary.from_list(bot_frames(report.stack))
    return "\n".join(line[:_MAX_LINE] for line in "".join(report.format()).rstrip().split("\n"))


def error_key(error: BaseException) -> str:
    """A key that is the same each time this error is raised from the same place."""
    frames = traceback.walk_tb(error.__traceback__)
    locations = [f"{frame.f_code.co_name}:{line}" for frame, line in frames]
    return " ".join([type(error).__name__, *locations[-3:]])


def describe_hand(hand: Sequence[Entry], cards: Cards | None = None) -> str:
    """`cards` are the bot's, and are given if it is the bot's turn."""
    view = TableView()
    for entry in hand:
        view.apply(entry)
    if view.hand is None:
        return ""
    names, lines = positions(view.hand), []
    stacks = ", ".join(f"{names[each.seat]} {each.stack:,}" for each in view.hand.players)
    lines.append(f"Blinds {view.hand.blinds}. Stacks: {stacks}.")
    for street, plays in groupby(view.actions, key=lambda play: play[0]):
        text = ", ".join(f"{names[acted.seat]} {_verb(acted)}" for _, acted in plays)
        lines.append(f"{street.capitalize()}: {text}.")
    drawn = [seat for seat in view.seats.values() if seat.drew is not None]
    if drawn:
        text = ", ".join(f"{names[seat.number]} takes {seat.drew or 'none'}" for seat in drawn)
        # It follows the first round of betting, which has no line if the blinds were all in.
        first = any(street == view.game.first_street for street, _ in view.actions)
        lines.insert(1 + first, f"Draw: {text}.")
    if view.board:
        lines.append(f"Board: {_spaced(view.board)}.")
    if cards and view.turn:
        task = "to discard" if view.turn.draw else f"{view.turn.legal.to_call:,} to call"
        facts = f"pot {view.total_pot:,}, {task}"
        lines.append(f"To act: {names[view.turn.seat]} with {_spaced(cards)}; {facts}.")
    else:
        held = (seat for seat in view.seats.values() if face_up(seat.cards))
        lines += (f"{names[seat.number]} holds {_spaced(face_up(seat.cards))}." for seat in held)
    return "\n".join(lines)


def truncated(text: str, share: float) -> str:
    """The end of the text, cut so that as JSON it takes at most this share of a fault."""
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


def _spaced(cards: Cards) -> str:
    return " ".join(map(str, cards))
