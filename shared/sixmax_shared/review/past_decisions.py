"""Finds a decision to play again, and checks that a table can be set to it."""

from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.practice import PastDecision, has_unknown_board
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.hand import Hand
from sixmax_shared.rules.table_rules import MAX_SEATS


def past_decision(hand: HandRecord, event: int) -> PastDecision:
    """`event` is the `Entry.n` of a decision by `hand.player`. Raises InputError."""
    if len(hand.start.players) > MAX_SEATS:
        raise InputError(f"A table has {MAX_SEATS} seats, and this hand had more players.")
    hand = with_turns(hand)
    seat = next((each.seat for each in hand.start.players if each.player == hand.player), None)
    for at, entry in enumerate(hand.entries):
        made = entry.event
        if entry.n == event and isinstance(made, ev.Acted | ev.Discarded) and made.seat == seat:
            _check_playable(past := PastDecision(hand, seat, at))
            return past
    raise InputError("That is not one of the player's decisions.")


def _check_playable(past: PastDecision) -> None:
    """A file can hold a hand that our tables would never deal."""
    start, play = past.hand.start, past.so_far
    own = (e for e in play if isinstance(e, ev.Discarded | ev.Drew) and e.seat == past.seat)
    if not past.dealt or any(None in each.cards for each in own):
        raise InputError("The player's cards are unknown.")
    if any(isinstance(event, ev.Reshuffled) for event in play):
        raise InputError("The deck ran out and was reshuffled, which a table cannot repeat.")
    if has_unknown_board(past.whole):
        raise InputError("A card of the board is unknown.")
    if any(isinstance(event, ev.PotAdded) for event in play):
        raise InputError("A table cannot add the money that the site put into this pot.")
    hand = Hand.from_start(start)
    if _posts(hand.events) != _posts(play):
        raise InputError("A table cannot deal this hand's straddle, or its odd blinds or antes.")
    try:
        for entrant in start.players:
            hand.deal_hole(entrant.seat, (None,) * hand.game.hole_cards)
        for event in play:
            if isinstance(event, ev.Acted):
                hand.act(event.seat, event.action)
            elif isinstance(event, ev.BoardDealt):
                hand.deal_board(event.cards)
            elif isinstance(event, ev.Discarded):
                hand.discard(event.seat, unseen := (None,) * len(event.cards))
                if unseen:
                    hand.deal_draw(event.seat, unseen)
    except IllegalError as error:
        raise InputError(f"A table's rules do not allow the play so far. {error}") from None
    if hand.actor is None or hand.actor.seat != past.seat:
        raise InputError("At a table, the play so far would not lead to this decision.")


def _posts(play: list[ev.Event]) -> set[ev.Posted]:
    return {event for event in play if isinstance(event, ev.Posted)}
