"""Five-card draw in PHH, in the history and in its statistics."""

from contextlib import closing
from itertools import islice

import pytest

from sixmax_client.wording.draws import draw_summary
from sixmax_server.redaction import redact
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.cards.ranking import Category
from sixmax_shared.formats.phh_writing import phh_of, phh_section
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.hands.hand_record import play_of
from sixmax_shared.history.history import History
from sixmax_shared.history.importing import importable
from sixmax_shared.odds.frequencies import expected_frequencies
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL
from sixmax_shared.stats.draws import STARTS, start_of
from sixmax_shared.stats.tendencies import Rate
from tests.benchmarks import exports
from tests.helpers import histories
from tests.helpers.games import draw_game
from tests.helpers.hands import history, judge_text
from tests.helpers.recording import record, scripted

HOLES = "AcAd2c7d9h KcKdKs3c4d 2h5h8hJhQs"
LIMPS = "p3 cc, p1 cc, p2 cc"
CHECKS = "p1 cc, p2 cc, p3 cc"
UNSEEN = "??" * 5


def draw_text(actions, holes=HOLES, **fields):
    stacks = (1000,) * len(holes.split())
    return history(actions, stacks, holes, variant="'N5CD'", **fields)


def verdict_on(*arguments, **fields):
    return judge_text(draw_text(*arguments, **fields))


def imported(tmp_path, text):
    (path := tmp_path / "hands.phhs").write_text(text, encoding="utf-8")
    return list(importable(read_hands(path)))


ORDERS = [
    "p1 sd 2c7d9h, d dh p1 AsAh3s, p2 sd, p3 sd Qs, d dh p3 6h",
    "p1 sd 2c7d9h, p2 sd, p3 sd Qs, d dh p1 AsAh3s, d dh p3 6h",
    "P1 SD 2c 7d 9h, p2 sd # pat, p3 sd Qs, d dh p1 As, d dh p3 6h, d dh p1 Ah, d dh p1 3s",
]


@pytest.mark.parametrize("draw", ORDERS)
def test_the_draw_is_dealt_in_turn_or_afterwards(draw):
    assert verdict_on(f"{LIMPS}, {draw}, {CHECKS}").stacks == (1020, 990, 990)


def test_either_order_is_one_hand_and_is_retold_in_turn(tmp_path):
    [first], [second] = (
        imported(tmp_path, draw_text(f"{LIMPS}, {draw}, {CHECKS}")) for draw in ORDERS[:2]
    )
    assert first.fingerprint == second.fingerprint
    assert first.hand.entries == second.hand.entries


def test_unknown_cards_may_be_named_as_they_are_discarded_or_shown():
    draw = "p1 sd ????, p2 sd 3c, p3 sd, d dh p1 ????, d dh p2 ??"
    shows = "p1 sm AcAd2c7d9h, p2 sm KcKdKs4d5d, p3 sm"
    verdict = verdict_on(f"{LIMPS}, {draw}, {CHECKS}, {shows}", f"{UNSEEN} " * 3)
    assert (verdict.error, verdict.stacks) == (None, (990, 1020, 990))


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ("p3 sd Qs", "this is a turn to bet"),
        (f"{LIMPS}, p2 sd", "p1 is to act"),
        (f"{LIMPS}, p1 cc", "discard, or stand pat"),
        (f"{LIMPS}, p1 sd Kc", "king of clubs is not in the hand"),
        (f"{LIMPS}, p1 sd 2c2c", "discarded twice"),
        (f"{LIMPS}, p1 sd AcAd2c7d9h3s", "at most 5"),
        (f"{LIMPS}, p1 sd ??", "must be named"),
        (f"{LIMPS}, p1 sd 2c7d, d dh p1 As", "is 2 cards, not 1"),
        (f"{LIMPS}, p1 sd, d dh p1 As", "owed no cards"),
        (f"{LIMPS}, p1 sd 2c, d dh p1 2c", "own discard"),
        (f"{LIMPS}, p1 sd 2c, d dh p1 Kc", "dealt twice"),
        (f"{LIMPS}, p1 sd 2c, d dh p1 As, p2 sd 3c, d dh p2 2c", "deck still has 36"),
        (f"{LIMPS}, p1 sd 2c, p2 sd 3c, p3 sd, d dh p1 3c", "yet to draw"),
        (f"{LIMPS}, p1 sd 2c, p2 sd, p3 sd, p1 cc", "the draw is not over"),
        (f"{LIMPS}, p1 sd, p2 sd, p3 sd, p1 sd", "this is a turn to bet"),
        ("p3 f, p1 cc, p2 cc, p1 sd 2c, d dh p1 Qs", "is in the muck"),
        (f"{LIMPS}, d db 3s4s5s", "has no board"),
    ],
)
def test_exactly_the_illegal_action_is_refused(actions, cause):
    verdict = verdict_on(actions)
    assert verdict.action == 3 + actions.count(",")
    assert cause in verdict.error


MINE = "2c3c4c5c7d"
SIX = f"{MINE} " + f"{UNSEEN} " * 5
SHORT = (
    "p3 cc, p4 cc, p5 cc, p6 cc, p1 cc, p2 cc, "
    f"p1 sd {MINE}, d dh p1 {UNSEEN}, "
    + "".join(f"p{n} sd {UNSEEN}, d dh p{n} {UNSEEN}, " for n in (2, 3, 4))
    + "p5 sd 9c9d9h"
)
SHOWDOWN = "d dh p5 ??????, p6 sd, " + ", ".join(f"p{n} cc" for n in range(1, 7))


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("d dh p5 2c3cAs", None),
        ("d dh p5 2c3c9d", "own discard"),
        ("d dh p5 ??????, p6 sd 2c", "did not draw it"),
        (f"{SHOWDOWN}, p5 sm 2c3c4cAsAd", None),
        (f"{SHOWDOWN}, p5 sm 2c3c4c5cAd", "did not draw it"),
        (f"{SHOWDOWN}, p5 sm 9c3c4cAsAd", "dealt twice"),
        (f"{SHOWDOWN}, p1 sm 2cKsKdAsAd", "did not draw it"),
        (f"{SHOWDOWN}, p6 sm 2cKsKdAsAd", "did not draw it"),
    ],
)
def test_a_discard_comes_back_only_to_those_who_draw_from_the_reshuffled_deck(ending, cause):
    verdict = verdict_on(actions := f"{SHORT}, {ending}", SIX)
    assert verdict.action == (cause and 6 + actions.count(","))
    assert verdict.ok or cause in verdict.error


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, (990, 1010)),
        ({"_tiebreak": "'split'"}, (990, 1010)),
        ({"_tiebreak": "' Suit'"}, (1010, 990)),
        ({"_tiebreak": "'suits'"}, "must be 'split' or 'suit'"),
        ({"tiebreak": "'suit'"}, "did you mean _tiebreak?"),
    ],
)
def test_the_suit_rule_is_a_field(fields, expected):
    play = "p2 cc, p1 cc, p1 sd, p2 sd, p1 cc, p2 cc"
    verdict = verdict_on(play, "KsKc2d3d4h KhKdAcQcJd", **fields)
    assert verdict.stacks == expected or expected in verdict.error


def test_what_draw_cannot_be_is_named():
    assert "only for five-card draw" in judge_text(history("", _tiebreak="'suit'")).error
    assert "2 to 9 players" in verdict_on("", f"{UNSEEN} " * 10).error


@pytest.fixture(scope="module")
def played():
    """With every card. Half are under the suit rule."""
    hands = list(islice(exports.draw_hands(), 90))
    assert sum(bool(exports.events_of(hand, ev.Reshuffled)) for hand in hands) >= 5
    return hands


def seen_by(hand, player):
    return hand._replace(entries=tuple(redact(entry, player) for entry in hand.entries))


def cards_and_pots(hand):
    kinds = ev.HoleDealt, ev.Discarded, ev.Reshuffled, ev.Drew, ev.Shown, ev.PotAwarded
    return [
        (event.type, *(getattr(event, name, None) for name in ("cards", "count", "amount")))
        for entry in hand.entries
        if isinstance(event := entry.event, kinds)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("viewer", [None, 1])
def test_a_hand_comes_back_from_its_export_and_is_written_the_same_again(tmp_path, played, viewer):
    hands = [seen_by(hand, viewer) if viewer else hand for hand in played]
    back = imported(tmp_path, "".join(map(phh_section, hands, range(1, 999))))
    for hand, (_, again) in zip(hands, back, strict=True):
        assert phh_of(again) == phh_of(hand)
        assert cards_and_pots(again) == cards_and_pots(hand)
        assert again.start.tiebreak == hand.start.tiebreak
        assert exports.final_stacks(again) == exports.final_stacks(hand)
        from_events = phh_of(again._replace(phh=None))
        assert judge_text(from_events).stacks == tuple(exports.final_stacks(hand))


def test_pokerkit_replays_our_draw_actions(played):
    split = [hand for hand in played if hand.start.tiebreak == "split"]
    results = [exports.compare(seen_by(hand, 1), exports.from_phh) for hand in split]
    assert results.count(exports.AGREES) > 0.8 * len(split)


def test_no_seal_or_deck_is_stored():
    events = [ev.StubShuffled(DECK), ev.Reshuffled(22, b"x"), ev.Drew(0, 1, DECK[:1], (b"x",))]
    stored = play_of(ev.Entry(n, 0, event) for n, event in enumerate(events))
    assert [entry.event for entry in stored] == [ev.Reshuffled(22), ev.Drew(0, 1, DECK[:1])]


def aces_fill_up():
    options = {"people": 0, "format": "match", "match_hands": 1}
    game = draw_game(*HOLES.split(), stub="As Ah 3s 5c 6c 2s", **options)
    game.call_to_the_draw().discard("2c 7d 9h", "3c 4d", "Qs").play_out(lambda turn: CALL)
    return game


def check_figures(stored, game_id):
    ann, bo, _ = stored.players("Ann", "draw")
    assert (ann.hands, ann.net_bb, ann.best_hand.name) == (1, 2, "Four of a kind, aces")
    assert (ann.categories[Category.FOUR_OF_A_KIND], ann.draw.dealt[Category.PAIR]) == (1, 1)
    assert [each.hands for each in ann.draw.by_drawn] == [0, 0, 0, 1, 0, 0]
    assert ann.draw.by_start["pair, jacks or better"] == (1, 1, 2, Rate(1, 1), Rate(1, 1))
    assert bo.draw.by_drawn[2] == (1, 0, -1, Rate(0, 1), Rate(0, 0))
    assert not any(bo.draw.dealt.values())
    [hand] = stored.hands("draw")
    assert (hand.game, hand.cards) == (game_id, parse_cards("AcAdAsAh3s"))
    assert (hand.discards, hand.draws, draw_summary(hand)) == (
        parse_cards("2c7d9h"),
        (3, 2, 1),
        "Drew 3",
    )
    holdem = stored.players("Ann")[0]
    assert (holdem.hands, holdem.net_bb, holdem.draw) == (1, 1.5, None)
    assert [stored.winnings("Ann", game)[-1][1] for game in (None, "draw")] == [1.5, 2]
    assert [game.variant for game in stored.games()] == ["draw", "holdem"]


def test_each_variant_has_figures_of_its_own(tmp_path):
    with closing(History(tmp_path / "history.sqlite")) as stored:
        record(stored, scripted("60 f f", hands=2), game_id="first")
        record(stored, aces_fill_up(), game_id="second")
        check_figures(stored, "second")


def test_a_game_that_two_people_recorded_counts_each_draw_once(tmp_path):
    with closing(History(tmp_path / "history.sqlite")) as stored:
        for seat in (0, 1):
            record(stored, aces_fill_up(), seat)
        drawn = {each.name: each.draw.reached for each in stored.players(game="draw")}
        assert [each.hands for each in drawn.values()] == [1, 1, 1]
        assert (drawn["Bo"].improved, drawn["Cy"].improved) == (Rate(0, 1), Rate(0, 0))


def test_a_file_of_both_variants_is_a_game_of_each(tmp_path):
    path, other = tmp_path / "history.sqlite", histories.DRAW.replace("cbr 20", "cbr 30")
    histories.import_file(
        path, histories.write_hands(tmp_path / "a.phhs", histories.DRAW, histories.CENTS, other)
    )
    with closing(History(path)) as stored:
        assert [(game.variant, game.hands) for game in stored.games()] == [
            ("holdem", 1),
            ("draw", 2),
        ]
        assert draw_summary(stored.hands("draw")[0]) == "Drew 3 0 1"


@pytest.mark.parametrize(
    ("cards", "start"),
    [
        ("Ac Kd Qh Js 3c", "nothing"),
        ("Ac 2d 3h 4s 9c", "nothing"),
        ("2d 3h 4s 5c 9c", "four to a straight or flush"),
        ("Td Jh Qs Kc 2c", "four to a straight or flush"),
        ("2h 5h 8h Jh Qs", "four to a straight or flush"),
        ("Th Td 8h 2h 3h", "pair, tens or lower"),
        ("Jh Jd 8h 2c 3h", "pair, jacks or better"),
        ("2h 2d 3c 3h As", "two pair"),
        ("2h 2d 2c 3h As", "three of a kind"),
        ("Ac 2d 3h 4s 5c", "straight or better"),
    ],
)
def test_starting_hands(cards, start):
    assert STARTS[start_of(parse_cards(cards))] == start


def test_five_cards_are_expected_as_the_hand_tools_count_them():
    counts = [round(share * 2_598_960) for share in expected_frequencies(5).values()]
    assert counts == [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 36, 4]
