import pytest

from sixmax_client.wording.review_reasons import why
from sixmax_shared.review.reviews import Leak
from tests.helpers.reviews import last

SIX = "? ? {} ? ? ?"


def to_the_river(board):
    """Heads-up, with 600 in the pot and p1 to act."""
    flop, turn, river = board.split()
    checks = "p1 cc, p2 cc"
    return f"p2 cbr 300, p1 cc, d db {flop}, {checks}, d db {turn}, {checks}, d db {river}"


@pytest.mark.slow
@pytest.mark.parametrize("bet", [100, 600, 9700])
@pytest.mark.parametrize(
    ("hole", "board"),
    [("AhKh", "Qh7h2h 9c 3d"), ("2c3d", "AsKdQh Jc Ts"), ("JcTd", "9s8d7h 2c 2d")],
)
def test_folding_the_nuts_is_a_blunder_and_nothing_less_counts_as_the_nuts(hole, board, bet):
    folded = last(1, f"{hole} ?", f"{to_the_river(board)}, p1 cc, p2 cbr {bet}, p1 f")
    if hole == "JcTd":  # The board has paired.
        assert "no hand could beat you" not in why(folded)
        return
    assert (folded.grade, folded.played.frequency) == ("blunder", 0)
    assert f"no hand could beat {'the board' if hole == '2c3d' else 'you'}" in why(folded)
    assert folded.loss_bb >= 3  # Half of the pot, where the board plays.


def test_folding_the_nuts_on_the_flop_is_a_blunder():
    folded = last(1, "JcTd ?", "p2 cbr 300, p1 cc, d db 9s8s7h, p1 cc, p2 cbr 400, p1 f")
    assert (folded.grade, folded.leak) == ("blunder", Leak.OVERFOLDING)


@pytest.mark.slow
@pytest.mark.parametrize("stack", [500, 1000, 10_000])
def test_calling_all_in_on_the_river_with_a_hand_that_cannot_win_is_a_blunder(stack):
    play = f"{to_the_river('AsKdQh 9c 7s')}, p1 cc, p2 cbr {stack - 300}, p1 cc"
    called = last(1, "3c2d ?", play, [stack] * 2)
    assert (called.grade, called.advice.best.action.move) == ("blunder", "fold")
    owed = (stack - 300) / 100
    assert called.loss_bb == pytest.approx(owed - called.equity * (6 + 2 * owed), abs=0.02)


def test_calling_for_a_split_is_good_when_the_board_is_the_nuts():
    play = f"{to_the_river('AsKdQh Jc Ts')}, p1 cc, p2 cbr 9700, p1 cc"
    assert last(1, "3c2d ?", play).grade == "good"


@pytest.mark.parametrize("prizes", [(), (50, 50)])
@pytest.mark.parametrize(
    "play",
    [
        "p3 cbr 10000, p1 cc, p2 f",
        "p3 cbr 250, p1 cbr 10000, p2 f, p3 cc",
        "p3 f, p1 cbr 10000, p2 f",
    ],
)
def test_getting_aces_in_before_the_flop_is_good_however_it_ends(play, prizes):
    if not play.endswith("10000, p2 f"):
        play += ", p1 sm AcAd, p3 sm KcKd, d db Ks7h2d, d db 3c, d db 9s"
    shoved = last(1, "AcAd ? KcKd", play, prizes=prizes)
    assert (shoved.grade, shoved.loss_bb) == ("good", 0)


def test_folding_aces_is_a_blunder():
    assert last(3, SIX.format("AcAd"), "p3 f").grade == "blunder"


@pytest.mark.parametrize("hole", ["3c2d", "9h8h"])
def test_folding_when_a_check_is_free_is_never_good(hole):
    folded = last(1, f"{hole} ?", f"{to_the_river('AsKdQh 9c 7s')}, p1 f")
    assert folded.grade != "good"
    assert folded.leak is Leak.FREE_FOLDS
    assert folded.played in folded.advice.options


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hole", "play", "leak"),
    [
        ("7c2d", "p3 f", None),
        ("AcKc", "p3 cbr 225", None),
        ("AcKc", "p3 cbr 317", None),
        ("AcKc", "p3 f", Leak.TIGHT_OPENS),
        ("7c2d", "p3 cbr 225", Leak.LOOSE_OPENS),
        ("7c2d", "p3 cc", Leak.LOOSE_OPENS),
        ("KcKd", "p3 cc", Leak.LIMPING),
        ("7c2d", "p3 cbr 10000", Leak.LOOSE_ALL_INS),
        ("AcJd", "p3 cbr 10000", Leak.SIZING),
    ],
)
def test_each_fault_has_its_leak_and_good_play_has_none(hole, play, leak):
    decision = last(3, SIX.format(hole), play)
    assert (decision.leak, decision.grade == "good") == (leak, leak is None)


@pytest.mark.parametrize("bet", [100, 137, 333, 777])
def test_an_odd_size_with_a_hand_worth_betting_is_no_blunder(bet):
    play = f"p2 cbr 300, p1 cc, d db Ks7h2d, p1 cc, p2 cbr {bet}"
    assert last(2, "? AcKd", play).grade in ("good", "inaccuracy")


def test_the_pot_odds_leave_out_what_cannot_be_called():
    called = last(1, "AcKd ?", "p2 cbr 10000, p1 cc", [1000, 10_000])
    assert (called.spot.pot, called.spot.to_call, called.needed) == (1100, 900, 0.45)
    assert "You needed 45% to call and had about" in why(called)


def test_the_likely_range_is_the_raisers_without_what_the_player_can_see():
    folded = last(
        2, "? AcAd ? ? ? ?", "p3 cbr 225, p4 f, p5 f, p6 f, p1 f, p2 cc, d db Ah7s2d, p2 cc"
    )
    grid, aces, kings, trash = folded.advice.opponent_range.grid, 0, 14, 13 * 11 + 6
    assert (folded.spot.opponent.name, len(grid), max(grid)) == ("Cy", 169, 255)
    assert grid[aces] == 0 < grid[trash] + 1 < 20 < grid[kings]
    assert 0.1 < folded.advice.opponent_range.width < 0.3


def test_folding_a_split_is_a_blunder_with_a_player_still_to_call():
    checks = "p1 cc, p2 cc, p3 cc"
    play = f"p3 cc, p1 cc, p2 cc, d db AsKdQh, {checks}, d db Jc, {checks}, d db Ts, p1 cbr 9900"
    folded = last(2, "? 3c2d ?", f"{play}, p2 f")
    assert (folded.grade, folded.advice.best.action.move) == ("blunder", "call")


def test_calling_a_short_all_in_with_aces_is_good_with_deep_stacks_behind():
    assert last(1, "AcAd ? ?", "p3 cbr 800, p1 cc", [10_000, 10_000, 800]).grade == "good"


@pytest.mark.parametrize(("bet", "reply"), [(9700, "cc"), (9000, "cc"), (100, "cbr 777")])
def test_a_board_that_cannot_be_beaten_is_worth_a_split_however_it_is_played(bet, reply):
    play = f"{to_the_river('QsJsTs Ks As')}, p1 cc, p2 cbr {bet}, p1 {reply}"
    decision = last(1, "3c2d ?", play)
    assert (decision.grade, decision.advice.best.action.move) == ("good", "call")
    assert {each.value_bb for each in decision.advice.options} == {0, 3}


@pytest.mark.parametrize(
    ("hole", "to", "good"),
    [("AsKd", 1000, True), ("AsKd", 800, False), ("AsAd", 1000, True), ("AsAd", 800, True)],
)
def test_a_standard_reraise_is_good_where_the_expert_would_move_in(hole, to, good):
    raised = last(1, f"{hole} ? ?", f"p3 f, p1 cbr 200, p2 cbr 500, p1 cbr {to}", [6000] * 3)
    assert raised.advice.best.action.to == 6000 or hole == "AsAd"
    assert (raised.grade == "good") == good


def test_a_trap_with_aces_is_no_blunder():
    called = last(1, "AsAd ? ?", "p3 cbr 400, p1 cc")
    assert (called.grade, called.loss_bb > 5) == ("mistake", True)
