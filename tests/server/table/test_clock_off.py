"""A table that does not time its people."""

import pytest

from sixmax_server.table.inputs import Note, Tick
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD
from tests.helpers.games import Game
from tests.helpers.hosted_games import Hosted

WEEK = 7 * 86_400_000


def a_week_passes(game):
    game.wait(WEEK)
    return game.handle(Tick())


def with_one_bust():
    game = Hosted("Ann", "Bo", clock=False, rebuys=1).start()
    game.play_hand(lambda turn: turn.legal.all_in)
    return game, next(seat for seat in game.view.seats.values() if not seat.stack)


def test_a_person_is_never_timed_out_and_the_levels_still_run():
    game = Hosted("Ann", "Bo", clock=False).start()
    assert (game.view.turn.clock_ms, game.view.turn.bank_ms) == (86_400_000, 0)
    assert not a_week_passes(game)
    assert not game.events(ev.Acted)
    game.act(FOLD)
    assert game.view.hand.level.number == WEEK // 300_000 + 1


def test_a_bot_keeps_its_clock():
    game = Game(people=0, seats=2, clock=False)
    game.wait(30_000)
    assert game.events(ev.TurnStarted)[0].clock_ms == 30_000
    assert game.events(ev.Acted)[0].timed_out


def test_a_person_whose_phone_has_locked_is_waited_for_in_the_next_hand_too():
    game = Hosted("Ann", "Bo", clock=False).start()
    asleep = 1 - game.view.turn.seat
    game.handle(Note(ev.PresenceChanged(asleep, False)))
    game.act(FOLD)
    a_week_passes(game)
    assert (game.view.hand.hand, game.view.turn.seat) == (2, asleep)
    assert not game.events(ev.AwayChanged)


@pytest.mark.parametrize(("name", "asked"), [("Bo", msg.SitOut(True)), ("Ann", msg.Kick(2, False))])
def test_one_who_sits_out_or_is_removed_is_acted_for_at_once(name, asked):
    game = Hosted("Ann", "Bo", "Cy", clock=False).start()
    while game.view.turn.seat != 1:
        game.act(CALL)
    game.wait(1000)
    game.request(name, asked)
    assert game.events(ev.Acted)[-1].away


def test_an_offer_to_rebuy_does_not_lapse():
    game, bust = with_one_bust()
    assert game.events(ev.RebuyOffered) == [ev.RebuyOffered(bust.number, 86_400_000)]
    assert not a_week_passes(game)
    game.ask(bust.number, msg.Rebuy(True))
    assert game.events(ev.ChipsAdded)[0] == ev.ChipsAdded(bust.number, 1500)


@pytest.mark.parametrize("asked", [msg.Rebuy(False), msg.SitOut(True), msg.Leave()])
def test_an_offer_to_rebuy_is_not_held_for_one_who_has_stopped_playing(asked):
    game, bust = with_one_bust()
    game.ask(bust.number, asked)
    assert game.view.finished


def test_someone_alone_turns_the_clock_off_and_on_and_then_has_a_whole_turn():
    game = Game(seats=2)
    while game.next_turn().seat:
        game.act(CALL)
    game.ask(0, msg.SetClock(False))
    acted = len(game.events(ev.Acted))
    a_week_passes(game)
    game.ask(0, msg.SetClock(True))
    game.wait(59_999)
    assert len(game.events(ev.Acted)) == acted
    game.wait(1)
    assert game.events(ev.Acted)[acted].timed_out


def test_a_hosted_table_keeps_the_clock_that_it_opened_with():
    with pytest.raises(RefusedError, match="chosen before it opens"):
        Hosted("Ann", "Bo").start().request("Ann", msg.SetClock(False))


def test_the_table_says_when_it_stood_pat_for_one_who_is_sitting_out():
    game = Hosted("Ann", "Bo", clock=False, game="draw").start()
    while not game.view.turn.draw:
        game.act(CALL)
    game.wait(1000)
    game.request(game.view.seats[game.view.turn.seat].name, msg.SitOut(True))
    assert [(each.away, each.timed_out) for each in game.events(ev.Discarded)] == [(True, False)]
