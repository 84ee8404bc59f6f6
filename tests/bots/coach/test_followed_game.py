"""Solving a reviewed game a decision at a time, and opening a decision as a spot."""

import pytest

from sixmax_bots.coach import kept_advice
from sixmax_bots.coach.coach import StrategyCoach
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.odds.weighted_ranges import read_weights
from tests.helpers.reviews import phh, read, river


def own(*texts):
    return [hand._replace(player=1) for hand in read(*texts)]


def coach_in(folder):
    return StrategyCoach(solved=lambda: folder)


def spot_of(text, decision=-1):
    coach, hands = StrategyCoach(), own(text)
    return coach.follow(hands).spot(coach.review(hands).decisions[decision].place)


@pytest.mark.slow
def test_decisions_in_any_order_are_judged_as_in_a_whole_review(tmp_path):
    shove = phh("? 7c2d ?", "p3 cbr 10000, p1 f, p2 f")
    hands = own(river("p2 cc"), *[shove] * 6, river("p2 cbr 900"), shove, river("p2 cbr 300"))
    whole = coach_in(tmp_path / "whole").review(hands, solve=True)
    coach = coach_in(tmp_path / "each")
    estimated, game = coach.review(hands), coach.follow(hands)
    assert (len(estimated.unsolved), whole.solved, whole.unsolved) == (3, 3, [])
    for waiting in (estimated.unsolved[at] for at in (2, 0, 1)):
        assert game.solve(waiting.place) in whole.decisions
    assert coach.with_solved(estimated) == coach.review(hands) == whole


@pytest.mark.slow
def test_advice_is_not_reused_once_more_is_known_of_the_opponent(tmp_path):
    bluff = river("p2 cc, p3 cbr 1500, p2 cc, p3 sm 6c3d, p2 sm Kc8c")
    hands, coach = own(*[bluff] * 4, river("p2 cc")), coach_in(tmp_path)
    coach.review(hands[-1:], solve=True)
    assert (coach.review(hands[-1:]).solved, coach.review(hands).solved) == (1, 0)


@pytest.mark.slow
def test_advice_that_other_code_kept_is_deleted(tmp_path, monkeypatch):
    (tmp_path / "notes.txt").touch()
    coach_in(tmp_path).review(own(river("p2 cc")), solve=True)
    old = set(tmp_path.glob("*.advice"))
    monkeypatch.setattr(kept_advice, "source_digest", lambda kind: b"a later release")
    for play in ("p2 cbr 300", "p2 cbr 900"):
        coach_in(tmp_path).review(own(river(play)), solve=True)
    assert (len(old), len(list(tmp_path.iterdir()))) == (1, 3)
    assert not old & set(tmp_path.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize(("bet", "step"), [(437, "bet 437"), (9350, "bet 9350")])
def test_a_heads_up_decision_has_its_real_sizes_and_line(bet, step):
    found = spot_of(river(f"p2 cc, p3 cbr {bet}, p2 f"))
    assert (found.spot.pot, found.spot.stack, found.player) == (1550, 9350, 0)
    solution = StrategyCoach().solver.solve(found.spot, False, 20, lambda *_: None)
    node = solution.node(solution.nearest(found.line))
    assert (node.line, node.to_call) == (("check", step), bet)
    assert node.frequencies[:, holding_index(parse_cards("Kc8c"))].sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("play", "step"), [("p2 cbr 437", "bet 437"), ("p2 cc, p3 cbr 200, p2 cbr 611", "raise 611")]
)
def test_the_players_own_size_is_in_the_tree(play, step):
    found = spot_of(river(play))
    node = StrategyCoach().solver.solve(found.spot, False, 50, lambda *_: None).node(found.line)
    assert found.played == (*found.line, step)
    assert step in [action.step for action in node.actions]


def test_a_multiway_decision_leaves_the_others_out():
    found = spot_of(river("p2 cc"), -2)
    assert (found.line, found.opponent, found.left_out, found.player) == (None, "Cy", ("Ann",), 0)
    assert (found.spot.pot, found.spot.stack, len(found.spot.board)) == (750, 9750, 4)
    assert read_weights(found.spot.ranges[0])[holding_index(parse_cards("Kc8c"))]


@pytest.mark.parametrize(
    ("play", "board", "pot", "stack"),
    [
        ("p3 cbr 250, p1 f, p2 cc, d db Kh7s2d, p2 cc", "Kh7s2d", 550, 9750),
        ("p3 cbr 250, p1 f, p2 f", "", 550, 9750),
        ("p3 cbr 250, p1 f, p2 cbr 1000, p3 f", "", 2050, 9000),
    ],
)
def test_a_decision_before_the_flop_becomes_the_flop_that_it_leads_to(play, board, pot, stack):
    found = spot_of(phh("? Kc8c ?", play), 0)
    assert found.spot[:3] == (parse_cards(board), pot, stack)
    assert (found.line, len(found.spot.sizes)) == (None, 3)
    raiser = read_weights(found.spot.ranges[1])
    assert (
        raiser[holding_index(parse_cards("AsAd"))] > 5 * raiser[holding_index(parse_cards("7c2s"))]
    )
