import contextlib
import random

import pytest

from sixmax_client.model.situation import net_winnings
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from tests.helpers.games import wild_action
from tests.helpers.hosted_app import HostedRig

CASH = {"format": "cash"}


def playing(*guests, **options):
    return HostedRig.hosting(*guests, rules=CASH, **options).keys("enter")


def test_one_with_no_chips_is_asked_to_add_some_and_told_why_the_table_waits():
    party = playing("Bo").bust("Ann", "Bo")
    assert "You have no chips" in party.texts
    assert party.says("Waiting for two players who have chips")
    assert party.keys("b", "enter").view.chips_of(party.seat("Ann")) == 1500


def test_only_an_amount_in_the_range_can_be_added():
    party = playing("Bo").to_next_hand().click("Add chips").keys(*"1501", "enter")
    assert "You can add 1 to 1,500." in party.texts
    assert party.click("750").keys("enter").seat("Ann").ordered == 750


def test_a_watcher_takes_a_free_seat_and_is_told_when_the_cards_come():
    party = HostedRig.visiting("Bo", "Cy", watch=True, rules=CASH).ask("Bo", msg.StartGame(False))
    party.to_next_hand().click("Take a seat").keys(*"800", "enter")
    assert party.seat("Ann").stack == 800
    assert "Waiting to be dealt in" in party.texts


def test_one_who_missed_the_big_blind_is_told_to_wait_for_it():
    party = playing("Bo", "Cy", "Di").to_next_hand().keys("o")
    while not party.seat("Ann").missed_blind:
        party.to_next_hand()
    assert "Waiting for the big blind" in party.click("I’m back").texts


def test_a_host_who_leaves_the_seat_keeps_the_controls():
    party = playing("Bo", "Cy").to_next_hand().keys("w").click("Leave my seat").wait(0.5)
    assert "You are leaving" in party.keys("enter").texts
    assert {"Review", "Who owes whom"} <= set(party.to_next_hand().wait(0.5).texts)
    assert {"You are watching", "Pause"} <= set(party.click("Keep watching").texts)


def test_a_newcomer_inherits_nothing_from_the_seat():
    party = playing("Bo").bust("Ann", "Bo")
    number = party.seat("Bo").number
    party.ask("Bo", msg.Chat("Bye")).ask("Bo", msg.Leave()).wait(0.5).arrive("Cy")
    assert party.seat("Cy").number == number
    assert not [text for text in party.texts if text == "Bye" or text.startswith("Wins")]


def test_the_winner_of_the_draw_can_leave_before_the_first_hand():
    party = playing("Bo", "Cy")
    party.room.ask(party.view.seats[party.view.button].player, msg.Leave())
    assert party.texts.count("Open seat") == 4


def test_the_ledger_says_who_owes_whom_at_any_time_and_at_the_end():
    party = playing("Bo").bust("Ann", "Bo").keys("g")
    assert party.says("1,500 You owe Bo")
    party.wait(0.5).click("End the game").wait(0.5).keys("enter").wait(0.5)
    assert {"You lost 1,500", "+1,500", "−1,500"} <= set(party.texts)
    assert party.says("1,500 You owe Bo")


@pytest.mark.slow
def test_a_cash_game_against_bots_pauses_under_the_ledger_and_is_ended_there():
    party = HostedRig().begin().click("Cash game").keys("enter").to_next_hand().keys("g").wait(0.5)
    assert party.view.paused
    party.click("End the game").wait(0.5).keys("enter").play_until(lambda view: view.finished)
    assert party.says("The final ledger after 1 hand")


@pytest.mark.slow
def test_every_screen_paints_while_seats_change_hands():
    party, rng = playing("Bo", "Cy", settings={"hud": True}), random.Random(0)
    requests = [msg.Leave(), msg.TakeSeat(), msg.AddChips(750), msg.SitOut(False), msg.Chat("Hi")]
    for step in range(150):
        view = party.view
        with contextlib.suppress(RefusedError):
            if turn := view.turn:
                action = wild_action(turn.legal, rng)
                party.room.ask(
                    view.seats[turn.seat].player, msg.Act(turn.turn, action.move, action.to)
                )
        with contextlib.suppress(RefusedError):
            party.room.ask(rng.randint(1, view.players), rng.choice(requests))
        if step % 15 == 0:
            with contextlib.suppress(RefusedError):
                party.arrive(f"Guest {step}")
        party.wait(2).keys(rng.choice("wgbl"), "end", "escape")
    assert len(party.view.accounts) > party.view.rules.seats
    assert sum(net_winnings(party.game.view).values()) == 0
