import pytest
from msgspec.structs import replace

from sixmax_client.wording.review_facts import describe
from sixmax_client.wording.review_reasons import why
from sixmax_shared.cards.card import parse_cards
from tests.helpers.reviews import last


@pytest.mark.parametrize(
    ("hole", "board", "words"),
    [
        ("5s8d", "", "eight-five offsuit"),
        ("AsTs", "", "ace-ten suited"),
        ("6s6d", "", "a pair of sixes"),
        ("Ac8h", "3h4d5s", "ace high and an inside straight draw"),
        ("AdQd", "7sJdTc4d", "ace high and draws to a straight and a flush"),
        ("Ts3s", "8s2sTd", "top pair and a flush draw"),
        ("KsKd", "6h6s5c5d", "an overpair"),
        ("Ks2d", "6h6s5c5dKh", "top pair"),
        ("KsQd", "Kh2s2cQh", "two pair"),
        ("As2d", "KhKsQcQd2h", "ace high"),
    ],
)
def test_a_hand_is_described_in_plain_words(hole, board, words):
    assert describe(parse_cards(hole), parse_cards(board)) == words


def test_a_certainty_is_not_hedged():
    flop = "p2 cbr 300, p1 cc, d db QsJsTs"
    assert "when no hand was ahead of you" in why(last(1, "AsKs ?", f"{flop}, p1 f"))
    play = f"{flop}, p1 cc, p2 cc, d db 2h, p1 cc, p2 cc, d db 3d, p1 cc, p2 cbr 9700, p1 cc"
    assert "and had 100% against" in why(last(1, "AsKs ?", play))


def test_a_reason_gives_its_amounts_in_any_unit():
    shoved = last(3, "? ? AcJd ? ? ?", "p3 cbr 10000")
    assert "10,000 was too much with 150 in the pot" in why(shoved)
    assert "100 BB was too much with 1.5 BB in" in why(shoved, lambda n: f"{n / 100:g} BB")


def test_a_fold_at_fair_pot_odds_names_the_players_still_to_act():
    folded = last(3, "? ? Kc4d ? ? ?", "p3 f")
    assert folded.equity > folded.needed
    assert why(folded).endswith("is not among them, with 5 players still to act.")


def test_a_call_that_the_prizes_make_a_fault_is_not_called_close():
    holes = [f"A{suit}{rank}h" for suit in "hs" for rank in "2345789TJ"] + ["KsQs", "KsJd", "Qs9d"]
    play, stacks = "p4 cbr 3000, p1 f, p2 cc", [1500, 1000, 300, 3000]
    calls = [last(2, f"? {hole} ? ?", f"p3 f, {play}", stacks, (65, 35)) for hole in holes]
    near = [each for each in calls if each.loss_bb and each.equity > each.needed - 0.03]
    assert any(each.equity < each.needed for each in near)
    assert all("the prizes raise that to" in why(each) for each in near)


def test_only_a_clear_lead_over_the_experts_choice_is_explained():
    folded = last(3, "? ? 7c2d ? ? ?", "p3 f")
    for lead, explained in ((0.1, False), (0.5, True)):
        options = (folded.advice.best, replace(folded.advice.options[-1], value_bb=lead))
        assert (
            replace(folded, advice=replace(folded.advice, options=options)).best_is_outvalued
            == explained
        )


def test_a_size_is_not_called_the_only_fault_where_the_expert_mostly_checks():
    boards = ("Ks7h2d", "AsKd9h", "7s8h4s", "Qs9d9h", "JsTd3h")
    play = "p2 cbr 300, p1 cc, d db {}, p1 cbr 9700"
    shoves = [last(1, f"{hole} ?", play.format(b)) for b in boards for hole in ("7c6c", "Kc5c")]
    sized = [
        each for each in shoves if each.leak == "sizing" and each.advice.best.action.move == "check"
    ]
    assert sized
    assert all("The expert mostly checks here" in why(each) for each in sized)


def test_a_hand_that_the_expert_mixes_is_on_the_borderline():
    folds = [last(1, f"{high}s{low}d ? ?", "p3 f, p1 f") for high in "QJT9" for low in "2345"]
    mixed = [each for each in folds if 0.5 < each.played.frequency < 0.89]
    assert mixed
    assert all("is on the borderline" in why(each) for each in mixed)
