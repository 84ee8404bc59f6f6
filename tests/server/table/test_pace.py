from statistics import mean

import pytest

from sixmax_server.decks import seeded_decks
from sixmax_shared.protocol.messages import Act
from sixmax_shared.rules.actions import CALL, FOLD, Action
from tests.helpers.games import Game


def pause(game, action=CALL, thought=0):
    """How long the table sees the next player think."""
    turn, began = game.next_turn(), game.now
    game.wait(thought)
    game.ask(turn.seat, Act(turn.turn, action.move, action.to))
    while game.view.turn == turn:
        game.tick()
    return game.now - began


def facing(bet, hands=0, seed=0, speed="normal"):
    """A bot's turn on the flop, in a pot of 120. The seed changes only the cards."""
    game = Game(speed=speed, decks=lambda hand: seeded_decks(hand and seed)(hand))
    while game.next_turn() and (game.view.hand.hand <= hands or game.view.street == "preflop"):
        game.act(FOLD if game.view.hand.hand <= hands and game.view.turn.legal.to_call else CALL)
    if game.view.turn.seat == 5:
        game.act(CALL)
    game.act(Action("raise", bet) if bet else CALL)
    return game


def test_a_pause_says_nothing_of_the_cards_or_the_action():
    actions = (FOLD, CALL, Action("raise", 1400))
    assert len({pause(facing(100, seed=s), action) for s in range(4) for action in actions}) == 1


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
@pytest.mark.parametrize("bet", [0, 100])
def test_the_time_that_a_bot_really_takes_is_hidden_in_its_pause(speed, bet):
    pauses = {pause(facing(bet, speed=speed), thought=ms) for ms in (0, 40, 300)}
    assert len(pauses) == 1


def test_pauses_vary_from_turn_to_turn():
    pauses = [pause(facing(0, hands)) for hands in range(12)]
    assert len(set(pauses)) > 9
    assert max(pauses) > 1.5 * min(pauses)


def test_a_bot_thinks_longer_over_a_bigger_bet():
    none, small, big = (mean(pause(facing(bet, n)) for n in range(4)) for bet in (0, 60, 1200))
    assert none < small < big < 3500
    assert big > 2 * none


def test_the_first_round_of_a_game_is_brisk():
    game = Game(speed="normal")
    assert max(pause(game) for _ in range(6)) <= 280
