"""The same decision with other details, so that what is learnt is the play and not the picture."""

from collections.abc import Iterator, Mapping
from itertools import permutations
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_bots.drills.set_walk import SetWalk
from sixmax_shared.cards.card import DECK, RANKS, Card, Cards
from sixmax_shared.cards.ranking import category_of, strength
from sixmax_shared.errors import IllegalError
from sixmax_shared.learning.set_hand import SetHand
from sixmax_shared.review.draws import draw_of
from sixmax_shared.rules.actions import Action, Decision, Draw
from sixmax_shared.rules.blinds import Blinds

_BIG_BLINDS = 20, 50, 100, 200, 400
_STACK_CHANGE = 0.08
_HIGHEST_LOW = RANKS.index("8")
_LEAST_GAP = 5  # Two cards so far apart are in no straight together.


class Line(NamedTuple):
    """A hand up to a decision, and what was played there."""

    hand: SetHand
    played: Decision


def variations(line: Line, rng: Random) -> Iterator[Line]:
    """Ever plainer ones, down to a change of suits alone. Each is legal."""
    suited = _with_cards(line, _other_suits(line.hand, rng))
    big = rng.choice([each for each in _BIG_BLINDS if each != line.hand.blinds.big])
    changes = [1 + rng.uniform(-_STACK_CHANGE, _STACK_CHANGE) for _ in line.hand.players]
    if restacked := _with_amounts(suited, big, changes):
        if swap := _other_low_card(restacked.hand, rng):
            yield _with_cards(restacked, swap)
        yield restacked
    if scaled := _with_amounts(suited, big, [1] * len(changes)):
        yield scaled
    yield suited


def _other_suits(hand: SetHand, rng: Random) -> dict[Card, Card]:
    """The player's first card always changes."""
    first = hand.players[hand.seat].cards[0].suit
    suits = rng.choice([each for each in permutations(range(4)) if each[first] != first])
    return {card: DECK[4 * card.rank + suits[card.suit]] for card in DECK}


def _other_low_card(hand: SetHand, rng: Random) -> dict[Card, Card]:
    """Swaps a low card for the next in rank, where that makes and breaks no hand and no draw."""
    own, board = hand.players[hand.seat].cards, hand.board
    ranks = [card.rank for card in own + board]
    swaps = [
        {card: DECK[other], DECK[other]: card}
        for card in own + board
        for other in (card - 4, card + 4)
        if 0 <= other < len(DECK) and max(card, DECK[other]).rank <= _HIGHEST_LOW
        if ranks.count(card.rank) == 1 and DECK[other].rank not in ranks
        if max(card, DECK[other]) < max(board if card in board else own)
    ]

    def kind(swap: Mapping[Card, Card]) -> object:
        cards, shared = _mapped(own, swap), _mapped(board, swap)
        if len(cards + shared) == 2:
            return max(cards).rank - min(cards).rank >= _LEAST_GAP or cards
        return category_of(strength(cards + shared)), shared and draw_of(cards, shared)

    return rng.choice([each for each in swaps if kind(each) == kind({})] or [{}])


def _with_cards(line: Line, new: Mapping[Card, Card]) -> Line:
    def changed(decision: Decision) -> Decision:
        return Draw(_mapped(decision.discards, new)) if isinstance(decision, Draw) else decision

    hand = line.hand
    players = tuple(replace(each, cards=_mapped(each.cards, new)) for each in hand.players)
    so_far, board = tuple(map(changed, hand.so_far)), _mapped(hand.board, new)
    return Line(replace(hand, players=players, board=board, so_far=so_far), changed(line.played))


def _mapped(cards: Cards, new: Mapping[Card, Card]) -> Cards:
    return tuple(new.get(card, card) for card in cards)


def _with_amounts(line: Line, big: int, changes: list[float]) -> Line | None:
    """Each stack is multiplied by its change. None if the hand would then go another way."""
    hand, scale = line.hand, big / line.hand.blinds.big
    players = tuple(
        replace(each, stack=max(1, round(each.stack * scale * change)))
        for each, change in zip(hand.players, changes, strict=True)
    )
    blinds = Blinds(max(1, round(hand.blinds.small * scale)), big, round(hand.blinds.ante * scale))
    field = tuple(max(1, round(chips * scale)) for chips in hand.field_stacks)
    table = replace(hand, players=players, blinds=blinds, field_stacks=field)
    real, walk, made = SetWalk(hand), SetWalk(table), list[Decision]()
    try:
        for decision in (*hand.so_far, line.played):
            if (walk.seat, walk.board) != (real.seat, real.board):
                return None
            made.append(_scaled(decision, real, walk, scale))
            real.play(decision)
            walk.play(made[-1])
    except IllegalError:
        return None
    return Line(replace(table, so_far=tuple(made[:-1])), made[-1])


def _scaled(decision: Decision, real: SetWalk, walk: SetWalk, scale: float) -> Decision:
    """An all-in stays one."""
    if isinstance(decision, Draw) or decision.move != "raise" or not walk.legal.raise_range:
        return decision
    least, most = walk.legal.raise_range
    total = most if decision == real.legal.all_in else round(decision.to * scale)
    return Action("raise", min(max(total, least), most))
