"""A set hand, through the real table into the window's model."""

import pytest
from msgspec.structs import replace

from sixmax.hosting.practice_tables import open_set_table
from sixmax_client.learning.set_play import SetPlay
from sixmax_client.play.game import Game
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.errors import RefusedError
from sixmax_shared.learning.set_hand import SetHand, SetPlayer
from sixmax_shared.protocol.messages import answer_to
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, STAND_PAT, Action, Draw
from sixmax_shared.rules.blinds import Blinds


def players(*holes):
    return tuple(SetPlayer(f"P{n}", 1000, parse_cards(cards)) for n, cards in enumerate(holes))


HAND = SetHand(
    players=players("", "AsAh", "KdKc"),
    seat=1,
    blinds=Blinds(10, 20),
    board=parse_cards("2c 7d 9h Js 3s"),
    so_far=(Action("raise", 60), FOLD),
)


def test_the_hand_stands_at_the_players_turn_with_only_their_cards_in_view():
    view = SetPlay(open_set_table, HAND, "normal", Game).model.view
    assert (view.me.cards, view.my_turn.legal.to_call) == (parse_cards("AsAh"), 40)
    assert view.seats[2].cards == (None, None)


def test_a_decision_is_played_only_when_the_guide_says_so():
    play = SetPlay(open_set_table, HAND, "instant", Game)
    game = play.model
    game.send(answer_to(game.view.turns, FOLD))
    assert (play.answer, play.next_event, game.unanswered_turn) == (FOLD, None, None)
    play.take_back()
    assert game.unanswered_turn
    with pytest.raises(RefusedError):
        play.play(CHECK)
    play.play(Action("raise", 1000), CALL)
    assert play.update(0) is None
    assert (play.is_over, game.view.board, game.view.me.stack) == (True, HAND.board, 2010)


def test_events_keep_the_tables_pace_and_wait_where_they_are_held():
    play = SetPlay(open_set_table, HAND, "normal", Game, from_deal=True)
    play.holds_before = lambda event: isinstance(event, ev.BoardDealt)
    play.play(CALL)
    now = 0
    while (wait := play.update(now)) is not None:
        now += wait + 0.001
    assert (2 < now < 4, play.model.view.board) == (True, ())
    play.holds_before = lambda event: False
    assert play.update(now + 60) == pytest.approx(0.4)


def test_in_draw_the_set_cards_are_drawn_in_order():
    hand = replace(
        HAND,
        game="draw",
        players=players("", "AsAh2c5d9h"),
        board=parse_cards("Ad Ac Ks"),
        so_far=(CALL, CHECK, STAND_PAT),
    )
    play = SetPlay(open_set_table, hand, "instant", Game)
    play.play(Draw(parse_cards("2c 5d 9h")))
    play.update(0)
    assert set(play.model.view.me.cards) == set(parse_cards("As Ah Ad Ac Ks"))
