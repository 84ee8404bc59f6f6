import pytest

from sixmax_client.model.usual_size import usual_size
from sixmax_client.text.moves import read_move
from sixmax_shared.errors import InputError
from sixmax_shared.rules.actions import CALL, Action
from tests.helpers.games import Game

LIMPED = ("call",) * 6  # The pot is then 120.


def after(moves, **rules):
    game = Game(**rules)
    for move in moves:
        game.act(CALL if move == "call" else Action("raise", move))
    return game.view, game.next_turn()


@pytest.mark.parametrize(
    ("moves", "to"),
    [
        pytest.param((), 50, id="an open"),
        pytest.param(("call", "call"), 100, id="over two limpers"),
        pytest.param((60,), 180, id="a three-bet"),
        pytest.param(("call", 60, "call"), 240, id="a squeeze"),
        pytest.param(LIMPED, 60, id="the flop"),
        pytest.param(LIMPED * 2, 90, id="the turn"),
        pytest.param((*LIMPED, 100), 300, id="over a bet"),
        pytest.param((*LIMPED, 20), 100, id="over a tiny bet"),
        pytest.param((333,), 999, id="just under two thirds of the stack"),
        pytest.param((340,), 1500, id="nearly the stack"),
    ],
)
def test_a_raise_starts_at_a_usual_size(moves, to):
    view, turn = after(moves)
    assert usual_size(view, turn.legal) == to


def test_draw_opens_as_holdem_does():
    view, turn = after((), game="draw")
    assert usual_size(view, turn.legal) == 50


def test_a_typed_multiple_needs_a_bet():
    view, turn = after(LIMPED)
    assert read_move("bet 75%", view, turn) == Action("raise", 90)
    with pytest.raises(InputError, match="no bet to multiply"):
        read_move("bet 3x", view, turn)
