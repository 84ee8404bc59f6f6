from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.stats.tendencies import Rate, Statistics, Tendencies
from tests.helpers.games import Game


def counted(script):
    """The button, small blind and big blind after these moves; a number is a raise."""
    game, statistics = Game(seats=3, people=0, format="match", match_hands=1), Statistics()
    for word in script.split():
        game.act({"c": CALL, "f": FOLD}.get(word) or Action("raise", int(word)))
    for entry in game.sent_to(0):
        statistics.apply(entry.event)
    small, big, button = (statistics.players[each.player] for each in game.view.hand.players)
    return button, small, big


YES, NO, NO_CHANCE = Rate(1, 1), Rate(0, 1), Rate(0, 0)


def test_a_walk_is_no_chance_to_play():
    assert [player.vpip for player in counted("f f")] == [NO, NO, NO_CHANCE]


def test_completing_the_small_blind_is_voluntary_and_checking_the_big_blind_is_not():
    assert [player.vpip for player in counted("f c c  20 f")] == [NO, YES, NO]


def test_a_three_bet_answers_exactly_one_raise_and_a_hand_counts_once():
    players = counted("60 180 f 500 f")
    assert [player.three_bet for player in players] == [NO_CHANCE, YES, NO_CHANCE]
    assert [player.pfr for player in players] == [YES, YES, NO]


def test_a_continuation_bet_is_the_last_raisers_first_bet_on_the_flop():
    assert [player.cbet for player in counted("60 f c  c 50 f")] == [YES, NO_CHANCE, NO_CHANCE]
    assert counted("60 f c  c c  c 50 f")[0].cbet == NO
    assert counted("60 f c  50 150 f")[0].cbet == NO_CHANCE


def test_showdowns_are_counted_among_those_who_saw_the_flop():
    assert [p.wtsd for p in counted("c c c  20 f c  c c  c c")] == [YES, YES, NO]
    assert [p.wtsd for p in counted("f c c  20 f")] == [NO_CHANCE, NO, NO]
    assert [p.wtsd for p in counted("1500 f c")] == [YES, NO_CHANCE, YES]


def test_aggression_is_bets_and_raises_over_calls_from_the_flop_on():
    button, small, big = counted("f c c  20 60 c  50 c  50 f")
    assert [p.aggression_factor for p in (button, small, big)] == [None, 3, 1]


def test_an_unfinished_hand_counts_for_nothing():
    assert counted("60 c") == (Tendencies(),) * 3
    assert NO_CHANCE.percent is None
