"""Hints and the bots' cards, for someone who plays the server's own bots alone."""

from sixmax_shared.cards.card import face_up
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.review.practice import ONLY_ALONE
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import Seat, TableView


def practise(view: TableView, seat: Seat, request: msg.PracticeRequest) -> list[ev.Event]:
    if isinstance(request, msg.Reveal):
        return set_reveal(view, seat.player, request)
    _check_alone(view, seat.player)
    playing = view.in_hand and seat.live and not view.awards
    if not (playing and view.hand and view.hand.hand == request.hand):
        raise RefusedError(Code.NOT_ALLOWED, "A hint is for a hand that you are playing.")
    return [] if view.hinted else [ev.Hinted(seat.number)]


def set_reveal(view: TableView, player: int, request: msg.Reveal) -> list[ev.Event]:
    _check_alone(view, player)
    return [] if request.reveal == view.reveals else [ev.RevealChanged(request.reveal)]


def _check_alone(view: TableView, player: int) -> None:
    if not view.may_practise(player):
        raise RefusedError(Code.NOT_ALLOWED, ONLY_ALONE)


def next_reveal(view: TableView) -> ev.Revealed | None:
    """The next bot's cards to turn up, after a hand that the person was dealt into.

    Shown hands are revealed too. Otherwise showdowns would not be marked as practice, and would
    be the only hands left in the statistics.
    """
    if view.hand is None or not any(view.dealt_in(seat) for seat in view.people_in):
        return None
    for entrant in view.hand.players:
        seat = view.seats[entrant.seat]
        if seat.bot is not None and (seat.shown or view.may_show(seat)) and not seat.revealed:
            return ev.Revealed(seat.number, face_up(seat.cards))
    return None
