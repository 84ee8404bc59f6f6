import pytest

from sixmax_client.model import situation
from sixmax_server.table.inputs import Sit, Watch
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from tests.helpers.knock_out import knock_out
from tests.helpers.tournaments import Tournament


def waits(game, player=1):
    return situation.next_hand_waits_for(game.view_from(player))


def folds(view):
    return view.turn.default


def test_only_a_player_who_is_alone_is_waited_for_to_re_enter():
    alone, hosted = (knock_out(Tournament(8, reentries=1, hosted=each)) for each in (False, True))
    assert situation.player_must(alone.view_from(1)) == "re-enter or not"
    assert situation.player_must(hosted.view_from(1)) is None
    assert situation.may_enter(hosted.view_from(1))
    alone.ask(1, msg.TakeSeat())
    assert situation.player_must(alone.view_from(1)) is None
    assert not situation.may_enter(alone.view_from(1))


def test_a_free_place_is_for_a_watcher_and_not_for_one_who_is_out():
    game = knock_out(Tournament(9, entered=8, hosted=True))
    game.handle(Watch("Zed", 9))
    assert [situation.may_enter(game.view_from(player)) for player in (1, 9)] == [False, True]
    game.handle(Sit("Yan", None))
    assert not situation.may_enter(game.view_from(9))


def test_the_other_people_are_those_at_every_table():
    game = Tournament(12, people=8)
    assert len(situation.other_people(game.view_from(1))) == 7


def test_an_empty_seat_is_shown_since_someone_may_be_moved_to_it():
    assert situation.seats_in_use(Tournament(8).view_from(1)) == list(range(6))


def test_a_break_is_waited_for_only_once_the_hand_is_over():
    game = Tournament(8, break_levels=1, level_ms=1000)
    game.wait(1000)
    assert game.field.break_until
    assert waits(game) is None
    game.play_until(lambda: not game.table_of(1).in_hand, folds)
    assert waits(game) == "the break"


def test_hand_for_hand_a_table_waits_for_the_others():
    game = Tournament(8, people=8, prizes=(20.0,) * 3 + (10.0,) * 4)
    while game.table_of(1).in_hand:
        game.act(game.field.players[1].table, folds(game.table_of(1)))
    assert waits(game) == "other tables"


@pytest.mark.parametrize("seed", range(12))
def test_a_late_entrant_is_told_rightly_whether_the_next_hand_is_theirs(seed):
    game = Tournament(12, entered=8, hosted=True, seed=seed)
    game.handle(Sit("Zed", None))
    table, told = game.table_of(9), waits(game, 9)
    hand = table.hand
    game.play_until(lambda: table.hand is not hand, folds)
    assert told == ("this hand" if table.dealt_in(table.seat_of(9)) else "the button")


def test_a_table_that_is_two_short_waits_for_players():
    view = Tournament(12).view_from(1)
    view.in_hand = False
    assert situation.next_hand_waits_for(view) is None
    for seat in [seat for seat in view.seats.values() if seat.player != 1][:2]:
        out = ev.Eliminated(seat.player, 11), ev.PlayerLeft(seat.number, seat.player, seat.name, 0)
        view.apply_all(ev.Entry(view.n + 1, 0, event) for event in out)
    assert situation.next_hand_waits_for(view) == "players"
