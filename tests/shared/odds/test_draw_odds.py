import random
from collections import Counter
from itertools import combinations
from math import comb

import numpy as np
import pytest

from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.cards.ranking import Category, category_of, strength
from sixmax_shared.errors import InputError
from sixmax_shared.odds.draw_odds import (
    Draws,
    all_strengths,
    random_hand,
    shares_against,
    strength_index,
)
from sixmax_shared.odds.frequencies import category_counts
from sixmax_shared.odds.opener import opener_finals

PUBLISHED = {  # From high card up.
    5: (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 36, 4),
    7: (
        *(23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020),
        *(4_047_644, 3_473_184, 224_848, 37_260, 4324),
    ),
}


def spread_of(weights):
    return np.bincount([*map(strength_index, weights)], [*weights.values()], len(all_strengths()))


def dealt_out(hand, discard, stub):
    kept = tuple(card for card in hand if card not in discard)
    return Counter(strength(kept + drawn) for drawn in combinations(stub, len(discard)))


def assert_same(draws, discard, finals):
    assert np.allclose(draws.finals(discard), spread_of(finals) / finals.total(), 1e-12, 0)
    chances = dict.fromkeys(Category, 0)
    for value, count in finals.items():
        chances[category_of(value)] += count / finals.total()
    assert draws.chances(discard) == pytest.approx(chances)


@pytest.mark.parametrize("size", PUBLISHED)
def test_the_counts_are_the_published_ones(size):
    assert category_counts(size) == PUBLISHED[size]


def test_a_random_hand_has_the_published_strengths_and_counts():
    assert len(set(all_strengths())) == 7462
    counts = np.bincount(all_strengths() >> 20, random_hand() * 2_598_960)
    assert counts.tolist() == pytest.approx(PUBLISHED[5])


@pytest.mark.parametrize("text", ["As Ks Qs Js 2d", "9c 9d 9h 4s 4c", "Ah 2h 3h 4h 5h"])
def test_draws_of_up_to_two_from_the_whole_deck_match_dealing_them_all(text):
    hand = parse_cards(text)
    draws, stub = Draws(hand), [card for card in DECK if card not in hand]
    for discard in draws.discards:
        if len(discard) <= 2:
            assert_same(draws, discard, dealt_out(hand, discard, stub))


@pytest.mark.parametrize("deck", [DECK, DECK[28:], DECK[::2], DECK[:16] + DECK[48:]])
def test_all_32_draws_from_a_short_deck_match_dealing_them_all(deck):
    cards = random.Random(len(deck)).sample(deck, 20)
    hand, stub = cards[:5], cards[5:]
    draws = Draws(hand, dead=set(DECK) - set(cards))
    assert len(set(draws.discards)) == 32
    for discard in draws.discards:
        assert_same(draws, discard, dealt_out(hand, discard, stub))


def test_a_draw_is_valued_against_any_rival():
    hand = parse_cards("2s 4s 6s 9s Kd")
    draws = Draws(hand)
    trips, flush = strength(parse_cards("7c 7d 7h Ac 3d")), strength(parse_cards("2h 4h 6h 9h Jh"))
    [(discard, value), *_] = draws.best_first(shares_against(spread_of({trips: 3, flush: 1})))
    # Nine spades beat the trips. Three of them beat the flush too, and the jack ties with it.
    assert (discard, value) == (hand[4:], pytest.approx((9 * 0.75 + 3.5 * 0.25) / 47))


def test_by_default_the_rival_holds_any_five_unseen_cards_and_a_tie_is_half_a_win():
    royal = Draws(parse_cards("As Ks Qs Js Ts"))
    assert royal.value(()) == pytest.approx(1 - 1.5 / comb(47, 5), 1e-12)
    cards = random.Random(4).sample(DECK[24:], 15)
    hand, stub = cards[:5], cards[5:]
    rivals = dealt_out(hand, hand, stub)
    for discard, value in Draws(hand, dead=set(DECK) - set(cards)).best_first():
        finals = dealt_out(hand, discard, stub)
        won = sum(
            ways * count * ((mine > theirs) + (mine == theirs) / 2)
            for mine, ways in finals.items()
            for theirs, count in rivals.items()
        )
        assert value == pytest.approx(won / finals.total() / rivals.total())


def test_an_opener_ends_as_when_every_deal_and_draw_is_dealt_out():
    hand, stub = DECK[:5], parse_cards("As Ah Ad Ac Ks Kh Qs Js Jd Ts Th 9s")
    finals = Counter()
    for start in combinations(stub, 5):
        if (value := strength(start)) >= strength(parse_cards("Js Jh 4d 3c 2s")):
            ranks, pat = [card.rank for card in start], category_of(value) >= Category.STRAIGHT
            thrown = [card for card in start if ranks.count(card.rank) == 1 and not pat]
            ends = dealt_out(start, thrown, [card for card in stub if card not in start])
            finals.update({end: ways / ends.total() for end, ways in ends.items()})
    counted = opener_finals(Draws(hand, dead=set(DECK) - {*hand, *stub}))
    assert counted == pytest.approx(spread_of(finals) / finals.total())


@pytest.mark.parametrize("stub", ["As Ah Ks Kh Qs Qh Js", "Ts Th 9s 7d 5c 4d Kc Ah"])
def test_dead_cards_that_leave_no_opener_to_draw_are_refused(stub):
    with pytest.raises(InputError, match="jacks or better"):
        opener_finals(Draws(DECK[:5], dead=set(DECK[5:]) - set(parse_cards(stub))))


def test_of_equal_draws_the_smaller_comes_first():
    ranked = Draws(parse_cards("As Ks Qs Js Ts")).best_first(np.ones(7462))
    assert [len(discard) for discard, _ in ranked] == sorted(map(int.bit_count, range(32)))


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(InputError, match="5 cards, not 4"):
        Draws(DECK[:4])
    with pytest.raises(InputError, match="2c appears twice"):
        Draws(DECK[:5], dead=DECK[:1])
    with pytest.raises(InputError, match="fewer than 5"):
        Draws(DECK[:5], dead=DECK[9:])
    with pytest.raises(InputError, match="As is not in the hand"):
        Draws(DECK[:5]).chances(DECK[51:])
    with pytest.raises(ValueError, match="no five cards"):
        strength_index(strength(DECK[:2]))
