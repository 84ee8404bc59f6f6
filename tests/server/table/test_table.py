"""The button, the clocks, the levels and the requests that are not poker moves."""

import pytest

from sixmax_server.decks import seeded_decks
from sixmax_server.table.inputs import Ask, Sit, Start
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol.messages import Act, Pause, SetSpeed, Show, SitOut, Skip
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.games import Game, deck_starting


def rigged(hand="", draw="As", **options):
    """Seat 0, the person, takes the button, so is first to act with two or three seats."""
    decks = {0: deck_starting(draw), 1: deck_starting(hand)}
    return Game(decks=lambda n: decks.get(n) or seeded_decks(0)(n), **{"seats": 3, **options})


def refusal(game, seat, request):
    with pytest.raises(RefusedError) as caught:
        game.ask(seat, request)
    return caught.value.code


def finish_hand(game):
    hand = game.view.hand.hand
    while game.next_turn() and game.view.hand.hand == hand:
        game.act(FOLD)


@pytest.mark.parametrize(
    ("draw", "button"), [("2s Kc Qs", 1), ("Ah Ad As", 2), ("9h 9d 9c", 0), ("Kc Kd Qs", 1)]
)
def test_the_highest_card_by_rank_then_suit_takes_the_first_button(draw, button):
    game = rigged(draw=draw)
    assert game.events(ev.ButtonDrawn) == [
        ev.ButtonDrawn(tuple(enumerate(parse_cards(draw))), button)
    ]
    assert game.view.hand.button == button


def test_cards_go_one_at_a_time_from_the_buttons_left_and_each_street_burns_one():
    game = rigged("As Ks Qs Ah Kh Qh 2c 3c 4c 5c 2d 6d 2h 9h")
    while game.view.street != "river":
        game.act(CALL)
    assert [game.view.seats[n].cards for n in (1, 2, 0)] == [
        parse_cards(text) for text in ("AsAh", "KsKh", "QsQh")
    ]
    assert game.view.board == parse_cards("3c 4c 5c 6d 9h")


def test_a_player_has_thirty_seconds_and_then_folds_to_a_bet():
    game = rigged(time_bank_ms=0)
    game.wait(29_999)
    assert not game.events(ev.Acted)
    game.wait(1)
    assert game.events(ev.Acted) == [ev.Acted(0, "fold", 0, 0, False, timed_out=True)]


def test_a_player_who_runs_out_of_time_checks_when_that_is_free():
    game = rigged(seats=2)
    game.act(CALL)
    game.wait(30_000)
    assert game.events(ev.Acted)[-1] == ev.Acted(1, "check", 0, 20, False, timed_out=True)


def test_the_time_bank_follows_the_clock_and_is_spent_for_the_game():
    game = rigged(seats=2)
    game.wait(42_000)
    game.act(CALL)
    assert game.next_turn().bank_ms == 0  # A bot has none.
    game.act(CALL)
    game.act(CALL)
    assert (game.view.turn.seat, game.view.turn.bank_ms) == (0, 18_000)
    game.wait(47_999)
    assert game.view.turn.seat == 0
    game.wait(1)
    assert game.events(ev.Acted)[-1].timed_out
    assert game.view.seats[0].bank_ms == 0


def test_an_action_after_the_deadline_is_late_even_before_the_table_ticks():
    game = rigged(time_bank_ms=0)
    game.now = 30_000
    assert refusal(game, 0, Act(1, "call")) == "stale_turn"


def test_a_repeated_action_is_not_played_on_the_next_turn():
    game = rigged(seats=2)
    game.act(CALL)
    game.act(CALL)
    assert game.view.turn.seat == 1
    assert refusal(game, 1, Act(2, "call")) == "stale_turn"


def test_a_refusal_does_not_restart_the_clock():
    game = rigged(time_bank_ms=0)
    game.wait(29_000)
    assert refusal(game, 0, Act(1, "raise", 21)) == "raise_too_small"
    assert game.table.next_deadline == 30_000


def test_blinds_rise_after_five_minutes_from_the_next_hand():
    game = rigged(action_ms=10**7)
    game.wait(299_999)
    finish_hand(game)
    assert game.view.hand.blinds == Blinds(10, 20)
    game.wait(1)
    assert game.view.hand.blinds == Blinds(10, 20)
    assert game.view.turn.legal.raise_range[0] == 40
    finish_hand(game)
    assert game.view.hand.blinds == Blinds(15, 30)
    assert game.view.hand.level == ev.Level(2, Blinds(25, 50), ends_at=600_000)


def test_paused_time_counts_for_neither_the_blinds_nor_the_action_clock():
    game = rigged(time_bank_ms=0)
    game.wait(10_000)
    game.ask(0, Pause(True))
    assert game.table.next_deadline is None
    game.wait(3_600_000)
    game.ask(0, Pause(False))
    assert game.table.next_deadline == game.now + 20_000
    finish_hand(game)
    assert game.view.hand.level.number == 1


def test_an_action_that_crosses_with_a_pause_is_seen_once_play_goes_on():
    game = rigged()
    game.ask(0, Pause(True))
    assert game.ask(0, Act(1, "call")) == []
    game.ask(0, Pause(False))
    assert [acted.move for acted in game.events(ev.Acted)] == ["call"]


@pytest.mark.parametrize("asked", [Pause(True), SetSpeed("fast")])
def test_only_a_lone_person_sets_the_pace(asked):
    assert refusal(rigged(), 1, asked) == "not_allowed"
    assert refusal(rigged(people=2), 0, asked) == "not_allowed"


def test_asking_for_what_already_holds_makes_no_event():
    game = rigged()
    for asked in (Pause(False), SetSpeed("instant"), SitOut(False)):
        assert game.ask(0, asked) == []


def test_with_no_person_levels_are_counted_in_hands():
    game = rigged(people=0, level_hands=2, action_ms=10**7)
    for _ in range(5):
        game.wait(400_000)
        finish_hand(game)
    assert [start.level.number for start in game.events(ev.HandStarted)] == [1, 1, 2, 2, 3, 3]


def test_once_the_person_busts_the_bots_play_on_without_a_pause_and_levels_go_by_hands():
    game = rigged("As 3d 2h Ah 8d 7c 4c Kc Qd 9s 4d 5h 4h Jd", speed="slow", level_hands=2)
    for action in (Action("raise", 1500), CALL, FOLD):
        game.act(action)
    game.next_turn()
    assert game.events(ev.PlayerOut) == [ev.PlayerOut(0, 3)]
    busted_at = game.now
    game.play_out(lambda _: CALL)
    assert game.now == busted_at
    assert [s.level.number for s in game.events(ev.HandStarted)[1:6]] == [1, 1, 2, 2, 3]


def test_a_match_resets_the_stacks_and_ends_after_its_hands():
    game = Game(people=0, seats=3, format="match", match_hands=6)
    game.play_out(lambda turn: turn.legal.all_in)
    starts = game.events(ev.HandStarted)
    assert [[entrant.stack for entrant in start.players] for start in starts] == [[1500] * 3] * 6
    assert sorted(start.button for start in starts) == [0, 0, 1, 1, 2, 2]
    assert game.events(ev.GameEnded) == [ev.GameEnded(None)]


def test_speed_changes_the_pauses_and_not_the_play():
    lengths, actions = [], []
    for speed in ("instant", "fast", "normal", "slow"):
        game = rigged(speed=speed)
        while not game.events(ev.HandEnded):
            game.act(CALL)
            game.next_turn()
        lengths.append(game.now)
        actions.append(game.events(ev.Acted | ev.BoardDealt | ev.PotAwarded))
    assert lengths == pytest.approx([0, lengths[2] * 0.5, lengths[2], lengths[2] * 1.7], rel=0.01)
    assert lengths[2] > 5000
    assert all(each == actions[0] for each in actions)


def test_a_bot_that_answers_at_once_is_never_timed_out_by_its_own_pause():
    game = rigged(speed="slow", action_ms=50, time_bank_ms=0)
    for _ in range(30):
        game.act(CALL)
    assert not any(acted.timed_out for acted in game.events(ev.Acted))


def test_a_person_out_of_the_hand_may_skip_its_pauses_but_not_the_next_hands():
    game = rigged(speed="normal")
    game.next_turn()
    assert refusal(game, 0, Skip(1)) == "not_allowed"
    game.act(FOLD)
    game.ask(0, Skip(1))
    skipped_at = game.now
    while game.view.hand.hand == 1:
        game.act(CALL)
    assert game.now == skipped_at
    assert game.table.next_deadline > game.now
    assert refusal(game, 0, Skip(1)) == "not_allowed"


def test_cards_may_be_shown_once_and_only_as_their_hand_ends():
    game = rigged("2c 7h 3d 7s", seats=2, speed="normal")
    game.act(FOLD)
    assert refusal(game, 0, Show(1)) == "not_allowed"
    while not game.view.awards:
        game.tick()
    assert game.view_from(1).seats[0].cards == (None, None)
    game.ask(0, Show(1))
    assert game.view_from(1).seats[0].cards == parse_cards("7h 7s")
    assert refusal(game, 0, Show(1)) == "not_allowed"
    game.next_turn()
    assert refusal(game, 1, Show(1)) == "not_allowed"


def test_a_player_sitting_out_is_folded_quickly_keeps_the_time_bank_and_can_return():
    game = rigged(seats=2)
    game.ask(0, SitOut(True))
    game.wait(300)
    assert game.events(ev.Acted) == [ev.Acted(0, "fold", 0, 10, False, away=True)]
    assert game.view.seats[0].bet == 20  # The blinds are still due.
    game.ask(0, SitOut(False))
    game.act(CALL)
    assert game.table.next_deadline == game.now + 60_000


def test_a_player_who_sits_out_deep_in_a_turn_is_folded_at_once():
    game = rigged()
    game.wait(20_000)
    game.ask(0, SitOut(True))
    assert [acted.move for acted in game.events(ev.Acted)] == ["fold"]


@pytest.mark.parametrize(
    ("given", "code"),
    [(Sit("Zed"), "table_full"), (Start(), "not_allowed"), (Ask(9, Act(1, "fold")), "not_allowed")],
)
def test_a_started_game_takes_no_newcomer(given, code):
    with pytest.raises(RefusedError) as caught:
        rigged().handle(given)
    assert caught.value.code == code
