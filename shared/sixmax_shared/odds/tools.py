"""The five hand tools, as the command and the Python API offer them.

They check their input. Each imports NumPy or the rules only if it needs them, so that `hand` and
`compare` start quickly.
"""

import random
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, TypeVar

from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.cards.ranking import (
    Category,
    best_five,
    category_of,
    hand_name,
    strength,
    suit_strength,
)
from sixmax_shared.cards.typed_cards import TypedCards, read_cards
from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shown
from sixmax_shared.odds.answers import BestHand, Comparison, DrawOption, Equity, Odds
from sixmax_shared.odds.range_parts import HOLE_SIZE
from sixmax_shared.odds.ranges import Range, read_range

if TYPE_CHECKING:
    from numpy.random import Generator

_T = TypeVar("_T")
Rival = Literal["openers", "random"]

TRIALS = 250_000
MOST_DEALS = 1_000_000_000
_BOARD_SIZES = (3, 4, 5)

seeds: random.Random = random.SystemRandom()
"""For the calls that give no seed. While a bot runs it is the bot's own, so a match repeats."""


def hand(cards: TypedCards | None = None, *, seed: int | None = None) -> BestHand:
    """The best hand in one to seven cards. Without any, five are dealt."""
    if cards is None:
        return _best_hand(tuple(_random(seed).sample(DECK, 5)))
    return _best_hand(read_cards(cards))


def compare(
    *hands: TypedCards, board: TypedCards = (), tiebreak: Literal["split", "suit"] = "split"
) -> Comparison:
    """Ranks two or more hands from one deck. They may share a board, or each repeat it."""
    if tiebreak not in ("split", "suit"):
        raise InputError(f"the tiebreak is 'split' or 'suit', not {tiebreak!r}")
    shared = _read_board(board)
    if len(hands) < 2:
        raise InputError(f"give two or more hands to compare, not {len(hands)}")
    held = [read_cards(each) for each in hands]
    shared = shared or _repeated_board(held)
    owned = [_without(cards, shared) if set(shared) <= set(cards) else cards for cards in held]
    if not all(held):
        raise InputError(f"hand {held.index(()) + 1} has no cards")
    _check_one_deck({"the board": shared} | _numbered(owned))
    best = tuple(_best_hand(own + shared) for own in owned)
    values = [(suit_strength if tiebreak == "suit" else strength)(each.cards) for each in best]
    places = tuple(1 + sum(other > value for other in values) for value in values)
    winners = tuple(at for at, place in enumerate(places) if place == 1)
    return Comparison(winners, places, best, shared)


def odds(cards: int = 5, *, simulate: int | None = None, seed: int | None = None) -> Odds:
    """How often five or seven cards make each category. `simulate` also deals so many hands."""
    from sixmax_shared.odds.frequencies import category_counts

    if not isinstance(cards, int) or cards not in (5, 7):
        raise InputError(f"odds are for 5 or 7 cards, not {cards!r}")
    observed = None
    if simulate is not None:
        from sixmax_shared.odds.hand_counts import simulated_counts

        _check_deals(simulate, "hands to simulate")
        observed = _labelled(simulated_counts(cards, simulate, _generator(seed)))
    counts = category_counts(cards)
    return Odds(sum(counts), _labelled(counts), observed)


def equity(
    *hands: TypedCards | Mapping[Cards, float],
    board: TypedCards = (),
    dead: TypedCards = (),
    trials: int = TRIALS,
    seed: int | None = None,
) -> Equity:
    """Hold'em shares of the pot for two to six hands or ranges. `dead` cards cannot come.

    Exact for known hands and for two players on a board, and otherwise sampled over `trials` deals.
    """
    from sixmax_shared.odds.equity import BOARD_SIZE
    from sixmax_shared.odds.matchup import every_showdown, sampled_showdowns
    from sixmax_shared.odds.two_ranges import exact_equity
    from sixmax_shared.rules.table_rules import MAX_SEATS

    shared, dead_cards = _read_board(board), read_cards(dead)
    if not 2 <= len(hands) <= MAX_SEATS:
        hint = "; 'random' stands for an unknown hand" if len(hands) == 1 else ""
        raise InputError(f"give 2 to {MAX_SEATS} hands or ranges, not {len(hands)}{hint}")
    _check_deals(trials, "trials")
    if len(dead_cards) > (spare := len(DECK) - BOARD_SIZE - HOLE_SIZE * len(hands)):
        raise InputError(
            f"{len(dead_cards)} dead cards leave too few to deal; at most {spare} may be"
        )
    ranges = _possible(hands, shared, dead_cards)
    if exact := all(len(each) == 1 for each in ranges):
        holes = [hole for each in ranges for hole in each]
        _check_one_deck(_numbered(holes))
        showdowns = every_showdown(holes, shared, dead_cards)
    elif len(ranges) == 2 and shared:
        return exact_equity(ranges[0], ranges[1], shared, dead_cards)
    else:
        showdowns = sampled_showdowns(ranges, shared, dead_cards, trials, _generator(seed))
    margin, combos = 0.0 if exact else showdowns.margin(), tuple(map(len, ranges))
    shares, wins, ties = showdowns.equity(), showdowns.wins(), showdowns.ties()
    return Equity(shares, exact, margin, wins, ties, combos, showdowns.count)


def discard(
    cards: TypedCards, *, dead: TypedCards = (), against: Rival = "openers"
) -> tuple[DrawOption, ...]:
    """All 32 ways to draw to five cards, best first. `dead` cards cannot come.

    They are valued against a rival who draws to jacks or better, or against five random cards.
    """
    from sixmax_shared.odds.draw_odds import Draws, shares_against
    from sixmax_shared.odds.opener import opener_finals

    if against not in ("openers", "random"):
        raise InputError(f"a draw is weighed against 'openers' or 'random', not {against!r}")
    draws = Draws(read_cards(cards), read_cards(dead))
    payoffs = shares_against(opener_finals(draws)) if against == "openers" else None
    return tuple(
        DrawOption(
            discarded,
            _without(draws.hand, discarded),
            value,
            _labelled(list(draws.chances(discarded).values())),
        )
        for discarded, value in draws.best_first(payoffs)
    )


def _best_hand(cards: Cards) -> BestHand:
    if not 1 <= len(cards) <= 7:
        listed = f": {' '.join(map(str, cards))}" if cards else ""
        raise InputError(f"a hand has 1 to 7 cards, not {len(cards)}{listed}")
    value = strength(cards)
    best = best_five(sorted(cards, reverse=True), value)
    return BestHand(category_of(value).label, hand_name(value), best, cards)


def _read_board(typed: TypedCards) -> Cards:
    board = read_cards(typed)
    if board and len(board) not in _BOARD_SIZES:
        raise InputError(
            f'a board has 3, 4 or 5 cards, not {len(board)}: give them together, like "2c 7d 9h"'
        )
    return board


def _repeated_board(hands: Sequence[Cards]) -> Cards:
    """The board, if each hand is two hole cards and the same three to five others."""
    common = tuple(card for card in hands[0] if all(card in each for each in hands))
    is_holdem = all(len(each) == len(common) + HOLE_SIZE for each in hands)
    return common if is_holdem and len(common) in _BOARD_SIZES else ()


def _possible(
    hands: Sequence[TypedCards | Mapping[Cards, float]], board: Cards, dead: Cards
) -> list[Range]:
    """Each player's holdings, less those that need a card known to be elsewhere."""
    ranges = _numbered([read_range(each) for each in hands])
    known = {"the board": board, "the dead cards": dead}
    known |= {name: min(holdings) for name, holdings in ranges.items() if len(holdings) == 1}
    _check_one_deck(known)
    for (name, holdings), typed in zip(ranges.items(), hands, strict=True):
        if not holdings:
            raise InputError(f"{shown(typed)} holds no hand: every weight is 0")
        taken = {card for place, cards in known.items() if place != name for card in cards}
        if not (left := {hole: w for hole, w in holdings.items() if taken.isdisjoint(hole)}):
            needed = sorted(taken.intersection(card for each in holdings for card in each))
            cards = " ".join(map(str, reversed(needed)))
            raise InputError(f"{shown(typed)} holds no hand that is possible without {cards}")
        ranges[name] = left
    return list(ranges.values())


def _check_one_deck(places: dict[str, Cards]) -> None:
    found: dict[int, str] = {}
    for place, cards in places.items():
        for card in cards:
            if (first := found.setdefault(card, place)) != place:
                raise InputError(f"{card} appears twice: in {first} and in {place}")


def _check_deals(count: int, what: str) -> None:
    if not isinstance(count, int) or not 1 <= count <= MOST_DEALS:
        raise InputError(f"give from 1 to {MOST_DEALS:,} {what}, not {count!r}")


def _numbered(hands: Sequence[_T]) -> dict[str, _T]:
    return {f"hand {number}": each for number, each in enumerate(hands, 1)}


def _without(cards: Cards, others: Cards) -> Cards:
    return tuple(card for card in cards if card not in others)


def _labelled(figures: Sequence[_T]) -> dict[str, _T]:
    return {category.label: figures[category] for category in reversed(Category)}


def _random(seed: int | None) -> random.Random:
    return seeds if seed is None else random.Random(seed)


def _generator(seed: int | None) -> "Generator":
    from numpy.random import default_rng

    return default_rng(_random(seed).getrandbits(128))  # NumPy refuses a negative seed.
