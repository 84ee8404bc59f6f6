"""The coach judges from what the player knew, and from nothing else."""

import random
from concurrent.futures import CancelledError
from functools import cache

import pytest

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_client.wording.review_reasons import why
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.protocol.messages import SitOut
from sixmax_shared.review.reviews import OFTEN
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL
from tests.helpers.bot_games import BotGame
from tests.helpers.games import Game, wild_action
from tests.helpers.reviews import hands_of, last, phh, reviewed

LINE = "p3 cbr 250, p1 f, p2 cc, d db Qh7s2d, p2 cc, p3 cbr 300, p2 cc"


@pytest.mark.slow
def test_unseen_and_later_cards_change_nothing():
    def review(holes, turn, river):
        rest = f"d db {turn}, p2 cc, p3 cc, d db {river}, p2 cc, p3 cc"
        return reviewed(2, phh(holes, f"{LINE}, {rest}")).decisions

    known = review("AcAd Jc7c KsKd", "3c", "9d")
    assert review("? Jc7c ?", "3c", "9d") == review("7h7d Jc7c 4s3s", "3c", "9d") == known
    assert review("? Jc7c ?", "3c", "7d")[:4] == known[:4]
    assert review("? Jc7c ?", "7h", "Js")[:3] == known[:3]


@pytest.mark.slow
def test_habits_are_learnt_only_from_cards_that_were_shown():
    def after(rival, ending):
        past = f"{LINE}, d db 3c, p2 cc, p3 cbr 900, p2 cc, d db 9d, p2 cc, p3 cbr 2500, p2 cc"
        earlier = phh(f"? JcQc {rival}", past + ending.format(rival))
        return reviewed(2, *[earlier] * 3, phh("? Jc7c ?", LINE)).decisions[-1]

    assert after("8h4s", "") == after("QsQd", "") == after("?", "")
    assert after("8h4s", ", p3 sm {}").equity > after("QsQd", ", p3 sm {}").equity


def test_a_rivals_habits_follow_the_name_and_not_the_seat():
    def equity_against(shover):
        shoves = phh("? 7c2d ?", "p3 cbr 10000, p1 f, p2 f")
        names = [shover, "Bo", "Zed"]
        final = phh("? AcJd ?", "p3 f, p1 cbr 10000, p2 f", players=names)
        return reviewed(2, *[shoves] * 15, final).decisions[-1].equity

    assert equity_against("Cy") > equity_against("Ann") + 0.05


def test_a_stranger_is_not_judged_by_what_others_have_done():
    calls = "p3 cc, p1 cc, p2 cc, d db 9h8s2d, p1 cc, p2 cbr 300, p3 cc, p1 cc"
    earlier = [phh("? Jc7c ?", calls, players=[f"A{n}", "Bo", f"C{n}"]) for n in range(15)]
    final = phh("? Jc7c ?", LINE)
    alone = reviewed(2, final).decisions[-1].advice
    assert reviewed(2, *earlier, final).decisions[-1].advice == alone


@pytest.mark.slow
@pytest.mark.parametrize("stacks", [None, [float("inf")] * 3, [900, 1500, 2500]])
@pytest.mark.parametrize("before", ["p3 cbr 250, p1 f", LINE.removesuffix(", p2 cc")])
def test_the_first_choice_never_depends_on_what_was_played(before, stacks):
    answers = [
        last(2, "? Jc7c ?", f"{before}, p2 {action}", stacks, (50.0, 30.0))
        for action in ("f", "cc", "cbr 777", "cbr 1250")
    ]
    own = [[option for option in each.advice.options if option.frequency] for each in answers]
    assert all(each.advice.best == answers[0].advice.best for each in answers)
    assert all(options == own[0] for options in own)


@cache
def wild_game(seed):
    game, rng = Game(seed, 0, prizes=(50.0, 30.0, 20.0), level_hands=3), random.Random(seed)
    game.play_out(lambda turn: CALL if rng.random() < 0.6 else wild_action(turn.legal, rng))
    return game


@cache
def wild_review(seed, seat):
    return StrategyCoach().review(hands_of(wild_game(seed).sent_to(seat), seat + 1))


@pytest.mark.slow
def test_the_servers_own_record_is_reviewed_as_the_players_is():
    everything = hands_of(wild_game(0).entries, 1)
    assert StrategyCoach().review(everything) == wild_review(0, 0)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_every_decision_of_a_wild_game_is_graded_and_hangs_together(seed):
    for seat in range(3):
        game, review = wild_game(seed), wild_review(seed, seat)
        acted = [e.n for e in game.entries if type(e.event) is ev.Acted and e.event.seat == seat]
        assert [each.event for each in review.decisions] == acted
        for each in review.decisions:
            kinds = dict.fromkeys((option.action.move for option in each.advice.options), 0)
            for option in each.advice.options:
                kinds[option.action.move] += option.frequency
            good, move = each.grade == "good", each.played.action.move
            assert sum(kinds.values()) == pytest.approx(1, abs=0.005)
            assert kinds[each.advice.best.action.move] >= max(kinds.values()) - 0.005
            assert good == (each.loss_bb == 0) == (each.leak is None)
            assert good == (" cost about" not in why(each) and "gave up" not in why(each))
            assert good or move == "raise" or kinds[move] <= OFTEN
            assert each.played in each.advice.options
            assert 1 <= why(each).count(". ") + 1 <= 3


def test_a_hint_is_what_the_review_will_say_of_that_turn():
    coach, seen = StrategyCoach(), wild_game(0).sent_to(0)
    decisions = wild_review(0, 0).decisions
    for decision in (*decisions[:8], decisions[0]):
        hint = coach.hint(seen[: decision.event - 1], 1)
        assert (hint.advice.best, hint.equity, hint.needed) == (
            decision.advice.best,
            decision.equity,
            decision.needed,
        )
        assert coach.hint(seen[: decision.event], 1) is None
    assert coach.hint(seen[: decisions[0].event - 1], 2) is None


def test_there_is_no_hint_in_draw():
    game = Game(people=0, seats=2, game="draw", format="match", match_hands=1)
    seat = game.next_turn().seat
    assert StrategyCoach().hint(game.sent_to(seat), seat + 1) is None


@pytest.mark.parametrize("away", [False, True])
def test_what_the_table_does_for_a_player_is_not_graded(away):
    game = Game(seats=2, format="match", match_hands=2)
    if away:
        game.ask(0, SitOut(True))
    while turn := game.next_turn():
        game.act(CALL) if turn.seat else game.tick()
    review = StrategyCoach().review(hands_of(game.sent_to(0), 1))
    assert (review.hands, review.decisions) == (0, ())
    assert review.timeouts == sum(acted.seat == 0 for acted in game.events(ev.Acted)) > 0


def test_progress_is_reported_after_each_hand_and_can_cancel():
    hands, shares = hands_of(wild_game(0).sent_to(0), 1)[:1] * 4, []

    def progress(share):
        shares.append(share)
        if share == 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        StrategyCoach().review(hands, progress)
    assert shares == [0.25, 0.5]


@pytest.mark.slow
def test_heads_up_the_options_are_those_of_an_expert_in_that_seat():
    game, own = BotGame(["expert", "random"], format="match", match_hands=10), []
    while turn := game.next_turn():
        action = game.decide(turn)
        if turn.seat == 0:
            advice = game.bots[0].policy([holding_index(game.view.seats[0].cards)])
            own.append(advice.frequencies[0].tolist())
        game.act(action)
    decisions = StrategyCoach().review(hands_of(game.sent_to(0), 1)).decisions
    for decision, chances in zip(decisions, own, strict=True):
        assert [each.frequency for each in decision.advice.options] == pytest.approx(
            chances, abs=0.01
        )
