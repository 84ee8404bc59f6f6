"""The rules of five-card draw, played at a table and given to a Hand as a history would."""

import pytest

from sixmax_shared.cards.card import parse_cards, parse_holding
from sixmax_shared.errors import IllegalError, RefusedError
from sixmax_shared.protocol.messages import SitOut
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, STAND_PAT, Action, Draw
from sixmax_shared.rules.forced_bets import players_of
from sixmax_shared.rules.games import DRAW
from sixmax_shared.rules.hand import Hand, Phase
from sixmax_shared.stats.luck import all_in_luck
from sixmax_shared.view.morale import STEADY, Morale
from tests.helpers.games import Game, draw_game
from tests.helpers.hands import start_of

HANDS = "AcAd2h7s9c", "KcKd3h8sTc", "QcJd4h5s6c"


def at_the_draw(**options):
    return draw_game(*HANDS, stub="Ah 2d 3d Kh", **options).call_to_the_draw()


def showdown(*hands, **rules):
    game = draw_game(*hands, format="match", match_hands=1, **rules)
    game.play_out(lambda turn: STAND_PAT if turn.draw else CALL)
    return game


def test_five_cards_each_are_dealt_one_at_a_time_and_the_big_blinds_left_opens():
    game = draw_game(*HANDS)
    assert [dealt.cards for dealt in game.events(ev.HoleDealt)] == list(map(parse_cards, HANDS))
    assert (game.view.street, game.view.turn.seat, game.view.turn.draw) == ("predraw", 2, False)


def test_the_draw_and_then_the_betting_go_from_the_buttons_left():
    game = at_the_draw()
    assert game.view.street == "draw"
    game.discard("9c 2h 7s", "3h", "")
    assert [each.seat for each in game.events(ev.Discarded)] == [0, 1, 2]
    held = [seat.cards for seat in game.view.live]
    assert held == list(map(parse_cards, ["AcAdAh2d3d", "KcKd8sTcKh", HANDS[2]]))
    assert (game.view.street, game.view.turn.seat) == ("postdraw", 0)
    assert game.view.turn.legal.raise_range[0] == game.view.hand.blinds.big


def test_heads_up_the_button_bets_first_and_draws_last():
    game = draw_game(*HANDS[:2])
    assert game.view.turn.seat == game.view.button == 1
    assert game.call_to_the_draw().view.turn.seat == 0


def test_others_see_only_how_many_cards_were_drawn():
    view = at_the_draw().discard("9c 2h 7s", "3h", "").view_from(1)
    assert [seat.drew for seat in view.live] == [3, 1, 0]
    assert [seat.discards for seat in view.live] == [(None,) * 3, parse_cards("3h"), ()]
    assert view.seats[0].cards == (None,) * 5


def test_one_who_folded_does_not_draw_and_nobody_does_when_all_fold():
    game = draw_game(*HANDS)
    game.act(FOLD)
    assert game.call_to_the_draw().discard("", "").view.street == "postdraw"
    game = draw_game(*HANDS, format="match", match_hands=1)
    game.play_out(lambda _: FOLD)
    assert not game.events(ev.DrawStarted)


def test_all_in_players_draw_and_are_shown_only_after_the_draw():
    game = draw_game(*HANDS, stub="Kh", format="match", match_hands=1)
    game.act(game.view.turn.legal.all_in)
    game.call_to_the_draw().discard("", "3h")
    assert not game.events(ev.Shown)
    game.discard("")
    assert len(game.events(ev.Shown)) == 3
    assert game.events(ev.HandEnded)[0].stacks == (0, 4500, 0)
    assert not all_in_luck([entry.event for entry in game.entries])


def test_a_timeout_stands_pat_once_the_clock_and_the_bank_are_spent():
    game = at_the_draw(action_ms=1000, time_bank_ms=500)
    game.wait(1499)
    assert not game.events(ev.Discarded)
    game.wait(1)
    assert game.events(ev.Discarded) == [ev.Discarded(0, 1, (), timed_out=True)]
    assert (game.view.seats[0].bank_ms, game.view.seats[0].timeouts) == (0, 1)


def test_a_player_who_is_away_stands_pat():
    game = at_the_draw()
    game.ask(0, SitOut(True))
    game.wait(300)
    assert game.events(ev.Discarded) == [ev.Discarded(0, 1, (), away=True)]


@pytest.mark.parametrize(
    ("decision", "code", "words"),
    [
        (Draw(parse_cards("2h Kc")), "bad_discard", "king of clubs is not in the hand"),
        (Draw(parse_cards("2h") * 2), "bad_discard", "two of hearts is discarded twice"),
        (Draw(parse_cards(HANDS[0] + "3c")), "bad_discard", "At most 5 cards"),
        (CHECK, "must_draw", "discard, or stand pat"),
        (FOLD, "must_draw", "discard, or stand pat"),
        (Action("raise", 100), "must_draw", "discard, or stand pat"),
    ],
)
def test_a_bad_answer_to_the_draw_is_refused_and_changes_nothing(decision, code, words):
    game = at_the_draw()
    with pytest.raises(RefusedError, match=words) as caught:
        game.act(decision)
    assert caught.value.code == code
    assert game.discard("2h").view.seats[0].cards == parse_cards("AcAd7s9cAh")


@pytest.mark.parametrize(("game", "words"), [("draw", "a turn to bet"), ("holdem", "no draw in")])
def test_a_discard_on_a_turn_to_bet_is_refused(game, words):
    with pytest.raises(RefusedError, match=words) as caught:
        Game(game=game).act(STAND_PAT)
    assert caught.value.code == "cannot_draw"


def test_the_suit_rule_ignores_kickers_and_keeps_the_hands_name():
    hands = "KhKdAcQc9d", "KsKc2d3h4s"
    assert showdown(*hands).events(ev.PotAwarded)[0].shares[0].seat == 0
    [award] = showdown(*hands, tiebreak="suit").events(ev.PotAwarded)
    assert (award.shares, award.hand_name) == (
        (ev.Share(1, 40, parse_cards("KsKc4s3h2d")),),
        "Pair of kings",
    )


def test_equal_hands_split_but_never_under_the_suit_rule():
    hands = "9s8c7c6c5d", "9h8d7d6d5c"
    assert len(showdown(*hands).events(ev.PotAwarded)[0].shares) == 2
    assert showdown(*hands, tiebreak="suit").events(ev.Mucked) == [ev.Mucked(1)]


def test_morale_follows_draw_hands():
    morale = Morale()
    for entry in showdown(*HANDS).sent_to(2):
        morale.apply(entry.event)
    assert morale.of(1) > STEADY > morale.of(2)


def recorded(*holes):
    start = start_of([100] * len(holes))
    hand = Hand(players_of(start), start.big_blind_seat, 10, game=DRAW)
    for seat, cards in enumerate(holes):
        hand.deal_hole(seat, parse_holding(cards))
    while hand.phase is Phase.BETTING:
        hand.act(hand.actor.seat, CALL)
    return hand


def test_a_history_may_deal_after_all_have_discarded_and_leave_cards_unknown():
    hand = recorded(HANDS[0], "??" * 5)
    hand.discard(0, parse_holding("2h"))
    hand.discard(1, parse_holding("3h??"))
    with pytest.raises(IllegalError, match="two of hearts is dealt twice"):
        hand.deal_draw(1, parse_holding("2h??"))
    with pytest.raises(IllegalError, match="The draw is 1 card, not 2"):
        hand.deal_draw(0, parse_holding("4h5h"))
    with pytest.raises(IllegalError, match="the draw is not over"):
        hand.show(0)
    hand.deal_draw(0, parse_holding("4h"))
    hand.deal_draw(1, parse_holding("????"))
    assert (hand.phase, hand.players[1].cards) == (Phase.BETTING, (None,) * 5)


def test_once_the_deck_is_short_a_history_may_deal_any_earlier_discard_but_not_ones_own():
    hand = recorded(HANDS[0], *["??" * 5] * 3, HANDS[1], HANDS[2])
    for seat in range(5):
        hand.discard(seat, hand.players[seat].cards)
        if seat < 4:
            hand.deal_draw(seat, (None,) * 5)
    for cards in ("Kc", "Qc"):
        with pytest.raises(IllegalError, match="dealt twice"):
            hand.deal_draw(4, parse_holding(cards + "??" * 4))
    hand.deal_draw(4, parse_holding(HANDS[0]))
    assert hand.events[-2] == ev.Reshuffled(22)
