"""Sets a table of ours to a decision of a recorded hand, which may be from a table unlike ours."""

from collections import deque
from collections.abc import Sequence
from itertools import islice, takewhile

from msgspec.structs import replace

from sixmax_bots.drills.set_walk import SetWalk
from sixmax_shared.cards.card import DECK
from sixmax_shared.errors import IllegalError
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.learning.set_hand import SetHand, SetPlayer
from sixmax_shared.review.practice import known_cards
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD, Decision, Draw
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import MAX_SEATS
from sixmax_shared.stats.results import exact_positions

_ABSENT = ev.Entrant(-1, -1, "", 0, None)  # Posts a small blind that nobody did, and folds.


def set_hand_at(hand: HandRecord, event: int) -> SetHand | None:
    """`event` is the `Entry.n` of the player's decision. None if no table can deal the like.

    A straddle becomes the big blind. Players who folded at once are left out where there are too
    many, or where they had posted a blind that a table has no place for.
    """
    hand = with_turns(hand)
    start, whole = hand.start, [entry.event for entry in hand.entries]
    play = whole[: [entry.n for entry in hand.entries].index(event)]
    seat = next(each.seat for each in start.players if each.player == hand.player)
    if (seated := _seated(start, play)) is None:
        return None
    (players, blinds), cards = seated, known_cards(play).holes.get(seat, ())
    if start.game == "holdem":
        cards = known_cards(whole).holes.get(seat, ())  # A file may name them only when shown.
    drew = any(isinstance(each, ev.Drew) and each.seat == seat for each in play)
    if drew or not cards or (len(start.prizes) > 1 and len(players) != len(start.players)):
        return None
    # In draw the others need cards too, to name their discards.
    unseen = (card for card in DECK if card not in cards and start.game == "draw")
    seats, deepest = [each.seat for each in players], max(each.stack for each in players)
    table = SetHand(
        players=tuple(
            SetPlayer(
                "", each.stack or deepest, cards if each.seat == seat else tuple(islice(unseen, 5))
            )
            for each in players
        ),
        seat=seats.index(seat),
        blinds=blinds,
        game=start.game,
        ante=start.ante,
        prizes=start.prizes,
        field_stacks=start.field_stacks,
        board=known_cards(play).board,
    )
    names = exact_positions(table.start)
    named = tuple(replace(each, name=names[at]) for at, each in enumerate(table.players))
    return _played(replace(table, players=named), seats, play)


def _seated(
    start: ev.HandStarted, play: Sequence[ev.Event]
) -> tuple[list[ev.Entrant], Blinds] | None:
    """From the button's left."""
    posts = [e for e in play if isinstance(e, ev.Posted) and e.kind != "ante"]
    blinds = [each for each in posts if each.kind != "post"]
    if not blinds or any(isinstance(each, ev.PotAdded) for each in play):
        return None
    players, amounts, big_seat = list(start.players), start.blinds, start.big_blind_seat
    if straddles := [each for each in blinds if each.kind == "straddle"]:
        top = max(straddles, key=lambda each: each.amount)
        amounts, big_seat = Blinds(top.amount // 2, top.amount, amounts.ante), top.seat
    at = [each.seat for each in players].index(big_seat)
    big, small, rest = players[at], players[at - 1], [*players[at + 1 :], *players[:at]][:-1]
    if at != 1 and all(each.seat != small.seat for each in blinds):
        small, rest = _ABSENT, [*rest, small]
    preflop = takewhile(lambda event: not isinstance(event, ev.BoardDealt | ev.DrawStarted), play)
    first = {e.seat: e.move for e in reversed([*preflop]) if isinstance(e, ev.Acted)}
    odd = [each for each in rest if any(post.seat == each.seat for post in posts)]
    if any(first.get(each.seat) != "fold" for each in odd):
        return None
    rest = [each for each in rest if each not in odd]
    folders = [each for each in rest if first.get(each.seat) == "fold"]
    spare = folders[: max(0, len(rest) + 2 - MAX_SEATS)]
    rest = [each for each in rest if each not in spare]
    if len(rest) + 2 > MAX_SEATS:
        return None
    amounts = replace(amounts, small=amounts.small or amounts.big // 2)
    return [small, big, *rest] if rest else [big, small], amounts


def _played(table: SetHand, seats: Sequence[int], play: Sequence[ev.Event]) -> SetHand | None:
    """Each seat repeats its own decisions, so a fold out of turn waits for its turn."""
    made = {seat: deque[Decision]() for seat in seats}
    made.get(_ABSENT.seat, deque()).append(FOLD)
    for event in play:
        if isinstance(event, ev.Acted) and event.seat in made:
            made[event.seat].append(event.action)
        elif isinstance(event, ev.Discarded) and event.seat in made:
            held = table.players[seats.index(event.seat)].cards
            made[event.seat].append(Draw(held[: len(event.cards)]))
    walk, so_far = SetWalk(table), list[Decision]()
    try:
        while walk.seat is not None and made[seats[walk.seat]]:
            so_far.append(made[seats[walk.seat]].popleft())
            walk.play(so_far[-1])
    except IllegalError:
        return None
    left = {decision for decisions in made.values() for decision in decisions} - {FOLD}
    if left or walk.seat != table.seat or walk.board != table.board:
        return None
    return replace(table, so_far=tuple(so_far))
