"""The lobby of a tournament of many tables, going out of one, and its result."""

import pytest

from sixmax_client.scenes.tournament.commands import may_skip
from sixmax_client.scenes.tournament.lobby import LobbySheet
from sixmax_client.wording.phrases import ordinal
from sixmax_shared.errors import ConnectionFailedError
from sixmax_shared.protocol import messages as msg
from tests.helpers.field_app import FieldRig


def out_with_a_re_entry():
    return FieldRig(late_levels=3, reentries=1).bust()


def test_the_top_bar_has_the_table_the_rank_and_the_level():
    rig = FieldRig().to_move()
    rank = 1 + sum(seat.stack > rig.me.stack for seat in rig.field.left)
    left = len(rig.field.left)
    assert rig.says(f"Table {rig.me.table} Rank {ordinal(rank)} of {left} Level 1 10/20")


def test_the_lobby_has_the_field_its_clock_and_its_prizes():
    rig = FieldRig(entered=16, late_levels=2, break_levels=3, level_ms=120_000).click("Lobby")
    for said in (
        "Your rank 1st of 16 1,500 (75 BB)",
        "Players left 16 of 16 at 3 tables",
        "Average stack 1,500 75 BB",
        "Next level 15/30 in 2:00",
        "Next break 6:00 after level 3",
        "Registration Open through level 2",
        "1st 42% 2nd 28% 3rd 18% 4th 12%",
    ):
        assert rig.says(said)
    for number, seats in rig.field.tables.items():
        assert rig.says(f"Table {number} " + " ".join(f"{seat.name} 1,500" for seat in seats))


def test_the_lobby_pauses_a_lone_player_but_not_one_who_is_out():
    rig = FieldRig().keys("g")
    assert rig.tournament.view.paused
    assert not rig.keys("g").tournament.view.paused
    assert not rig.bust().click("Watch").keys("g").tournament.view.paused
    assert isinstance(rig.app.front, LobbySheet)


def test_the_help_has_the_keys():
    assert FieldRig().keys("?").says("Lobby, re-enter, end a break")


def test_every_one_of_sixty_has_a_seat_in_the_lobby_and_a_row():
    rig = FieldRig(60, size=(960, 600)).keys("g")
    assert {seat.name for seat in rig.field.left} <= set(rig.texts)
    last = rig.field.players[60].name
    assert (rig.texts.count(last), rig.keys("end").texts.count(last)) == (1, 2)


def test_the_lobby_gives_way_when_the_player_goes_out():
    assert FieldRig(hosted=True).keys("g").bust().says("You finished")


def test_a_lone_player_re_enters_and_is_asked_again_only_while_one_is_left():
    rig = out_with_a_re_entry()
    assert rig.says(f"You are out, {ordinal(rig.me.place)} of 18 so far")
    assert rig.app.title == "Re-enter? – Sixmax"
    rig.click("Re-enter")
    assert rig.app.front is None
    assert rig.says("You have re-entered with 1,500 chips.")
    assert rig.bust().says("The first 4 places are paid.")  # The field is full, and they are last.
    assert "Re-enter" not in rig.texts


def test_a_game_whose_server_has_gone_offers_no_skip():
    rig = FieldRig().bust()
    assert may_skip(game := rig.app.table.game)
    rig.deliver(ConnectionFailedError("The host has stopped the server."))
    rig.frame()
    assert not may_skip(game)


def test_a_place_that_a_late_entry_could_change_says_so():
    assert FieldRig(people=2, entered=17, late_levels=3).bust().says("each later entry moves you")


def test_watching_lets_the_game_go_on_and_keeps_the_re_entry():
    rig = out_with_a_re_entry().click("Watch")
    assert rig.tournament.view.running
    assert not rig.click("Re-enter").me.out


def test_closing_the_lobby_goes_back_to_the_choice_and_a_table_in_it_is_watched():
    rig = out_with_a_re_entry().click("Lobby").keys("escape").wait(0.5)
    assert rig.says("The tournament waits for you")
    other = next(number for number in rig.field.tables if number != rig.game.view.table)
    card = next(c for c in rig.click("Lobby").frame().controls if c.key == f"table {other}")
    assert rig.click(card.rect.centre).says(f"You are watching table {other}")
    assert rig.tournament.view.running


def test_the_arrows_go_round_the_tables_for_an_onlooker_only():
    rig = FieldRig(watch=True)
    first = rig.game.view.table
    seen = [rig.keys("right").game.view.table for _ in range(3)]
    assert (sorted(seen), seen[-1]) == ([1, 2, 3], first)
    assert FieldRig().keys("right").sent == []


def test_a_watcher_registers_late_while_there_is_room():
    rig = FieldRig(entered=17, watch=True, late_levels=1).click("Register")
    assert rig.game.view.me.name == "Wendy"
    assert "Register" not in FieldRig(watch=True).texts


def test_only_the_host_is_offered_the_skip_and_only_with_no_person_left():
    rig = FieldRig(people=12, seed=1).bust()
    assert rig.field.people_in
    assert "Skip to the result" not in rig.texts


@pytest.mark.slow
def test_the_skip_shows_its_progress_and_ends_at_the_result():
    rig = FieldRig(60).bust().click("Skip to the result")
    assert rig.sent == [msg.SkipToResult()]
    assert rig.app.fast_forwarding
    rig.sounds.clear()
    rig.play_until(lambda: len(rig.field.left) < 30)
    assert rig.says(f"Playing out the rest… {len(rig.field.left)} of 60 left")
    rig.play_until(lambda: rig.tournament.view.finished).wait(0.5)
    assert not rig.sounds
    assert rig.says(f"{rig.tournament.view.standings[0].name} 1st · 30%")
    assert "Wins 30%" in rig.keys("home").texts
    assert rig.click("See the table").click("Results").wait(0.5).says("of 60")
    rig.click("Play again")
    assert [setup.rules.entrants for setup in rig.setups] == [60]


@pytest.mark.slow
def test_a_player_in_the_money_is_told_the_prize():
    rig = FieldRig(seed=2)
    rig.play_until(lambda: rig.me.place)
    assert rig.says("You finished 2nd of 18 You win 28% of the prizes.")
