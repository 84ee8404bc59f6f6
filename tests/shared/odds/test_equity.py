import random
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.cards.ranking import strength
from sixmax_shared.errors import InputError
from sixmax_shared.odds.equity import HOLDINGS, equity, holding_index, showdown_equity


def hands(text):
    return [parse_cards(hand) for hand in text.split()]


def range_of(**holdings):
    weights = np.zeros(len(HOLDINGS))
    for text, weight in holdings.items():
        weights[holding_index(parse_cards(text))] = weight
    return weights


def sampled(hole, board, rivals, trials=60_000):
    return equity(parse_cards(hole), parse_cards(board), rivals, np.random.default_rng(1), trials)


def assert_ranked_alike(many):
    assert strengths(np.array([mask_of(hand) for hand in many])).tolist() == [
        strength(hand) for hand in many
    ]


def test_every_seven_ranks_have_the_same_strength_in_a_batch():
    assert_ranked_alike(
        [
            [DECK[4 * rank + at % 4] for at, rank in enumerate(ranks)]
            for ranks in combinations_with_replacement(range(13), 7)
            if all(low != high for low, high in zip(ranks, ranks[4:], strict=False))
        ]
    )


def test_every_flush_has_the_same_strength_in_a_batch():
    rng = random.Random(1)
    many = []
    for size in (5, 6, 7):
        for ranks in combinations(range(13), size):
            suit = rng.randrange(4)
            others = rng.sample([card for card in DECK if card.suit != suit], 7 - size)
            many.append([DECK[4 * rank + suit] for rank in ranks] + others)
    assert_ranked_alike(many)


@pytest.mark.slow
def test_hands_of_any_size_have_the_same_strength_in_a_batch():
    rng = random.Random(2)
    assert_ranked_alike([rng.sample(DECK, rng.randint(1, 7)) for _ in range(20_000)])


def test_a_holding_is_found_at_its_index_in_either_order():
    for pair in combinations(DECK, 2):
        assert holding_index(pair) == holding_index(pair[::-1])
        assert set(HOLDINGS[holding_index(pair)]) == set(pair)


@pytest.mark.parametrize("board_size", [3, 4, 5])
@pytest.mark.parametrize("players", [2, 3, 6])
def test_showdown_equity_is_exact_from_the_flop_on(players, board_size):
    deck = random.Random(players * board_size).sample(DECK, 52)
    holes = [(deck.pop(), deck.pop()) for _ in range(players)]
    board = tuple(deck.pop() for _ in range(board_size))
    runouts = list(combinations(deck, 5 - board_size))
    shares = np.zeros(players)
    for runout in runouts:
        values = np.array([strength(hole + board + runout) for hole in holes])
        shares += (values == values.max()) / (values == values.max()).sum()
    assert showdown_equity(holes, board) == pytest.approx(shares / len(runouts))


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 6])
def test_showdown_equity_before_the_flop_is_within_half_a_point(players, monkeypatch):
    deck = random.Random(players).sample(DECK, 52)
    holes = [(deck.pop(), deck.pop()) for _ in range(players)]
    estimate = showdown_equity(holes, ())
    assert showdown_equity(holes, ()) == estimate
    assert sum(estimate) == pytest.approx(1)
    monkeypatch.setattr("sixmax_shared.odds.equity._SHOWDOWN_BOARDS", 2_000_000)
    assert estimate == pytest.approx(showdown_equity(holes, ()), abs=0.005)


def test_a_board_that_plays_splits_the_pot():
    shares = showdown_equity(hands("2c3d 4c5d 7h7d"), parse_cards("AsKsQsJsTs"))
    assert shares == pytest.approx([1 / 3] * 3)


def test_dead_cards_cannot_come():
    holes, board = hands("AsAh KdKc"), parse_cards("2c7d9hJs")
    assert showdown_equity(holes, board)[1] == pytest.approx(2 / 44)
    assert showdown_equity(holes, board, dead=parse_cards("Ks"))[1] == pytest.approx(1 / 43)


def test_a_card_cannot_be_in_two_places():
    with pytest.raises(InputError, match="As appears twice"):
        showdown_equity(hands("AsAh KdKc"), parse_cards("As7d9h"))


@pytest.mark.parametrize(
    ("hole", "rivals", "known"), [("AsAh", 1, 0.852), ("AsAh", 5, 0.492), ("7c2d", 1, 0.346)]
)
def test_equity_against_random_hands_matches_the_known_figures(hole, rivals, known):
    assert sampled(hole, "", [None] * rivals) == pytest.approx(known, abs=0.007)


def test_a_range_counts_by_its_weights_without_the_cards_that_are_seen():
    rival = range_of(AsAh=1, QsQh=3, KdQd=50)
    assert sampled("KdKc", "2c7d9h3s4s", [rival]) == pytest.approx(0.75, abs=0.001)


def test_two_ranges_never_share_a_card():
    rivals = [range_of(AsAh=1, QsQh=1), range_of(AsAd=1, JsJh=1)]
    # Of the three deals that are possible, the kings win only against queens and jacks.
    assert sampled("KdKc", "2c7d9h3s4s", rivals) == pytest.approx(1 / 3, abs=0.01)


@pytest.mark.parametrize("rivals", [[range_of(KdQd=1)], [range_of(AsAh=1), range_of(AsAd=1)]])
def test_ranges_that_cannot_be_dealt_are_refused(rivals):
    with pytest.raises(InputError, match="range"):
        sampled("KdKc", "", rivals)
