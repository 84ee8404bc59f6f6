"""Finds a decision to play again, and checks that a table can be set to it."""

from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.practice import PastDecision, has_unknown_board, known_cards
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.hand import Hand
from sixmax_shared.rules.table_rules import MAX_SEATS


def past_decision(hand: HandRecord, event: int) -> PastDecision:
    """`event` is the `Entry.n` of an action by `hand.player`. Raises InputError with a sentence."""
    if hand.start.game != "holdem":
        raise InputError("Only a hand of hold'em can be played again.")
    if len(hand.start.players) > MAX_SEATS:
        raise InputError(f"A table has {MAX_SEATS} seats, and this hand had more players.")
    hand = with_turns(hand)
    seat = next((each.seat for each in hand.start.players if each.player == hand.player), None)
    for at, entry in enumerate(hand.entries):
        if entry.n == event and isinstance(entry.event, ev.Acted) and entry.event.seat == seat:
            _check_playable(past := PastDecision(hand, seat, at))
            return past
    raise InputError("That is not one of the player's decisions.")


def _check_playable(past: PastDecision) -> None:
    """A file can hold a hand that our tables would never deal."""
    start, play = past.hand.start, past.so_far
    if past.seat not in known_cards(past.whole).holes:
        raise InputError("The player's cards are unknown.")
    if has_unknown_board(past.whole):
        raise InputError("A card of the board is unknown.")
    if any(isinstance(event, ev.PotAdded) for event in play):
        raise InputError("A table cannot add the money that the site put into this pot.")
    hand = Hand.from_start(start)
    if _posts(hand.events) != _posts(play):
        raise InputError("A table cannot deal this hand's straddle, or its odd blinds or antes.")
    try:
        for entrant in start.players:
            hand.deal_hole(entrant.seat, (None, None))
        for event in play:
            if isinstance(event, ev.Acted):
                hand.act(event.seat, event.action)
            elif isinstance(event, ev.BoardDealt):
                hand.deal_board(event.cards)
    except IllegalError as error:
        raise InputError(f"A table's rules do not allow the play so far. {error}") from None
    if hand.actor is None or hand.actor.seat != past.seat:
        raise InputError("At a table, the play so far would not lead to this decision.")


def _posts(play: list[ev.Event]) -> set[ev.Posted]:
    return {event for event in play if isinstance(event, ev.Posted)}
