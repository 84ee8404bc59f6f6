from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.view.table_view import TableView
from tests.helpers.games import Game


def test_each_seat_shows_its_state_and_the_pot_counts_the_bets():
    game = Game()
    for action in (FOLD, CALL, Action("raise", 60), Action("raise", 1500)):
        game.act(action)
    view = game.view_from(0)
    states = [view.seats[entrant.seat].state for entrant in view.hand.players]
    assert states == ["waiting", "waiting", "folded", "called", "raised", "all in"]
    assert view.total_pot == 10 + 20 + 20 + 60 + 1500


def test_a_player_knows_their_own_turn_and_hand_alone():
    game = Game(seats=2)
    seat = game.view.turn.seat
    mine, theirs = game.view_from(seat), game.view_from(1 - seat)
    assert (mine.my_turn, theirs.my_turn) == (game.view.turn, None)
    assert mine.strength_of(mine.me) is not None
    assert theirs.strength_of(theirs.seats[seat]) is None


def test_a_hand_can_be_followed_from_its_own_events():
    game = Game(seats=3)
    for action in (FOLD, FOLD, CALL, CALL):
        game.act(action)
    start = max(e.n for e in game.entries if isinstance(e.event, ev.HandStarted))
    late = TableView()
    for entry in game.entries[start - 1 :]:
        late.apply(entry)
    assert late.seats == game.view.seats
