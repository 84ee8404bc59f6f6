"""The table through the moves, waits and events of a tournament of many tables."""

import pytest

from sixmax_client.art.sounds import Sound
from sixmax_client.art.table import table
from sixmax_client.play import announcements
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from tests.helpers.field_app import FieldRig

BALANCED, BROKEN, BUBBLE = 5, 0, 2  # Seeds in which the player meets these.


def felt(rig):
    return next(quad.art.args[-1] for quad in rig.frame().quads if quad.art.draw is table)


def seated(view):
    return {number: seat.player for number, seat in view.seats.items()}


def watching(**options):
    return FieldRig(entered=17, watch=True, late_levels=2, **options)


@pytest.mark.parametrize(
    ("seed", "why"), [(BALANCED, "Table {table} was short"), (BROKEN, "Table {origin} has been")]
)
def test_a_move_says_where_and_why_and_turns_the_felt_to_the_new_seat(seed, why):
    rig = FieldRig(seed=seed).to_move()
    move = rig.last_move
    assert f"You have been moved to table {move.table}" in rig.texts
    assert rig.says(why.format(table=move.table, origin=move.origin))
    assert f"Table {move.table}" in rig.texts
    assert seated(rig.game.view) == seated(rig.tournament.table(move.table))
    lowest = max(rig.layout.places, key=lambda number: rig.layout.places[number].plate[1])
    assert lowest == move.seat
    assert Sound.NOTICE in rig.sounds
    assert not rig.game.motion.moving(rig.app.now())
    assert not rig.game.result
    assert not rig.wait(announcements.SECONDS).says("You have been moved")


def test_the_last_pot_at_the_old_table_is_shown_before_the_move():
    rig = FieldRig(seed=BALANCED).to_move()
    sent = rig.tournament.sent_to(1)
    moved = next(each for each in sent if each.event == rig.last_move)
    award = [e for e in sent if isinstance(e.event, ev.PotAwarded) and e.n < moved.n][-1]
    assert moved.at - award.at >= 1000
    assert award in rig.game.past_hands.finished[-1]
    assert not any(isinstance(e.event, ev.FieldEvent) for e in rig.game.past_hands.finished[-1])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["holdem", "draw"])
def test_a_frame_can_come_between_any_two_events_of_a_move(game):
    rig = FieldRig(13, seed=1, game=game).to_move(frame=False)
    rig.frame(rig.behind - 40)
    while rig.behind:
        rig.frame(1)
        assert rig.app.front is None
    assert rig.game.view.me.number == rig.last_move.seat


def test_a_drag_and_a_pre_action_do_not_follow_the_player():
    rig = FieldRig(seed=BALANCED)
    rig.play_until(lambda: (me := rig.tournament.table_of(1).seat_of(1)) and me.cards).wait(0.5)
    rig.keys("f").wait(0).hold(rig.layout.tray.centre, rig.layout.centre)
    assert rig.app.table.gestures.held
    assert rig.game.choices.pre_action
    rig.game.send = lambda request: None  # The turn is played while the window is behind.
    rig.to_move()
    assert rig.app.table.gestures.held is None
    assert rig.game.choices.pre_action is None


def test_a_hand_in_play_is_shown_at_once_without_sound_or_motion():
    rig = watching()
    other = next(number for number in rig.field.tables if number != rig.game.view.table)
    rig.to_street(3, other).sounds.clear()
    rig.send(msg.WatchTable(other))
    rig.frame()
    there = rig.tournament.table(other)
    assert (rig.game.view.board, rig.game.view.total_pot) == (there.board, there.total_pot)
    assert rig.game.motion.board(rig.app.now()) == there.board
    assert not rig.sounds
    assert not rig.game.motion.moving(rig.app.now())
    assert rig.game.log[-1].text == f"Hand {there.hand.hand} is in play."


def test_a_hand_that_was_left_half_way_is_not_the_last_hand():
    rig = watching().to_street(3).keys("right")
    assert rig.game.past_hands.finished == []


def test_a_window_that_was_cut_off_is_told_of_a_move_and_a_new_window_is_not():
    rig = FieldRig(seed=BALANCED).to_move(frame=False)
    rig.welcome()
    assert rig.says("You have been moved")
    assert not rig.rejoin().says("You have been moved")
    assert seated(rig.game.view) == seated(rig.tournament.table_of(1))


def test_the_notice_of_a_move_waits_behind_a_menu():
    rig = FieldRig(seed=BALANCED, hosted=True).to_move().keys("g")
    assert rig.wait(announcements.SECONDS + 1).keys("escape").says("You have been moved")


def test_seats_say_who_has_gone_and_who_has_come():
    rig = FieldRig(seed=BUBBLE)
    rig.play_until(lambda: len(rig.tournament.table_of(1).seats) < 6)
    assert {"Out · 15th", "From table 2"} <= set(rig.texts)
    assert not {"Out · 15th", "From table 2"} & set(rig.wait(6).texts)


def test_a_mood_is_not_guessed_for_a_bot_whose_hands_were_not_seen():
    rig = FieldRig(seed=BALANCED).to_move()
    strangers = [s for s in rig.game.view.seats.values() if s.stack > 2 * rig.field.average_stack]
    rig.play_until(lambda: rig.tournament.table_of(1).awards).play_until(
        lambda: not rig.tournament.table_of(1).in_hand
    )
    assert strangers
    assert not any(map(rig.game.moods.of, strangers))


def test_no_two_at_a_table_are_the_same_animal_and_the_player_keeps_theirs():
    rig = FieldRig(seed=BALANCED)
    own = rig.game.avatars.kind(rig.game.view.me)
    seats = rig.to_move("final").game.view.seats.values()
    assert len({rig.game.avatars.kind(seat) for seat in seats}) == len(seats)
    assert rig.game.avatars.kind(rig.game.view.me) == own


def test_a_break_counts_down_and_the_host_can_end_it():
    rig = FieldRig(8, people=2, level_ms=10_000, break_levels=1, break_ms=60_000).to_break()
    left = -(-(rig.field.break_until - rig.tournament.now) // 1000)
    assert f"Break · 0:{left - 10}" in rig.wait(10).texts
    assert rig.app.title == "Break – Sixmax"
    assert not rig.click("End break").says("Break ·")
    assert rig.says("Level 2")


def test_a_watcher_cannot_end_a_break():
    rig = FieldRig(8, watch=True, level_ms=10_000, break_levels=1).to_break()
    assert rig.says("Break ·")
    assert "End break" not in rig.keys("e").texts
    assert rig.sent == []


def test_a_table_says_that_it_waits_hand_for_hand():
    rig = FieldRig(7, seed=1, prizes=(30, 25, 20, 12, 8, 5))
    own = rig.tournament.table_of(1)
    while own.hand is None or own.in_hand:  # Nobody acts at the other table.
        if rig.me.table in rig.tournament.awaited():
            rig.tournament.act(rig.me.table, FOLD)
        else:
            rig.tournament.tick()
    assert rig.says("Hand for hand: waiting")


def test_the_bubble_its_bursting_and_the_final_table_are_events():
    rig = FieldRig(seed=BUBBLE)
    assert felt(rig) == "green"
    rig.to_move("final")
    assert "You have made the final table" in rig.texts
    assert felt(rig) == "blue"
    assert Sound.FANFARE in rig.sounds
    rig.play_until(lambda: rig.field.bubble == "on").wait(announcements.SECONDS - 1)
    assert rig.game.announcements.shown.message.text == "5 are left and 4 are paid."
    assert Sound.BUBBLE in rig.sounds
    rig.play_until(lambda: rig.field.bubble == "burst")
    assert "You are in the money" in rig.texts


def test_an_announcement_keeps_off_the_board_and_the_controls():
    rig = watching()
    rig.to_street(3, min(rig.field.tables, key=lambda n: len(rig.field.tables[n]))).keys("b")
    canvas, (title, _) = rig.frame(), rig.game.announcements.shown.message
    rects = [each.rect for each in canvas.texts if each.text == title]
    assert len(rects) == 2  # The action bar has it too.
    assert not any(rect.overlap(rig.layout.board) for rect in rects)
    assert rig.says("You are dealt in")


@pytest.mark.parametrize("reduced", [False, True])
def test_an_announcement_moves_unless_motion_is_reduced(reduced):
    rig = FieldRig(seed=BALANCED, settings={"reduced_motion": reduced}).to_move()
    assert rig.says("You have been moved")
    assert rig.frame().animating != reduced


def test_the_result_sheet_replays_the_players_own_last_hand_with_the_faces_at_the_table():
    rig = FieldRig(seed=BROKEN).to_move().bust()
    game, watched = rig.app.table.game, len(rig.tournament.events(ev.HandEnded))
    rig.play_until(lambda: len(rig.tournament.events(ev.HandEnded)) > watched + 5)
    assert not game.past_hands.is_own(game.past_hands.finished[-1][0])
    rig.keys("l")
    replayed = rig.app.front.replay.game
    assert replayed.view.me.starting_stack
    seats = replayed.view.seats.values()
    assert list(map(replayed.avatars.kind, seats)) == list(map(game.avatars.kind, seats))
