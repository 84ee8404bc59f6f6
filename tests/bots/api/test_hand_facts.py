import random

import pytest

from sixmax_bots.api.turn import Turn, view_of
from sixmax_bots.roster.baselines import RandomBot
from sixmax_server.redaction import redact_all
from sixmax_shared.rules.actions import Draw
from sixmax_shared.view.table_view import TableView
from tests.helpers.games import Game


def turns_of(game_name, count=150):
    """Yields each turn of a game as it opens."""
    game, rng, bot = Game(3, people=0, seats=4, game=game_name), random.Random(3), RandomBot()
    start = None
    for _ in range(count):
        if not (event := game.next_turn()):
            return
        view = game.view
        if view.hand is not start:
            start, hand = view.hand, []
            first = next(entry.n for entry in game.entries if entry.event is start)
        hand += redact_all(game.entries[first - 1 + len(hand) :], None)
        cards = view.seats[event.seat].cards
        yield (turn := Turn(hand, cards, view.total_pot, view.rules, rng))
        game.act(Draw(bot.discard(turn)) if event.draw else bot.decide(turn))


def check_against_a_new_view(turn):
    view = view_of(turn)
    assert (turn.street, turn.board, turn.pots) == (view.street, view.board, view.pots)
    assert [(p.seat, p.name, p.stack, p.bet, p.folded, p.all_in, p.drew) for p in turn.players] == [
        (s.number, s.name, s.stack, s.bet, not s.live, s.all_in, s.drew)
        for s in view.seats.values()
    ]
    assert [(p.street, p.seat, p.move, p.total) for p in turn.actions] == [
        (street, a.seat, a.move, a.total) for street, a in view.actions
    ]
    assert turn.me.seat == view.me.number
    assert [p.seat for p in turn.rivals] == [s.number for s in view.live if s is not view.me]


@pytest.mark.parametrize("game_name", ["holdem", "draw"])
def test_a_followed_turn_is_right_whether_it_is_read_at_once_or_much_later(game_name):
    kept = []
    for at, turn in enumerate(turns_of(game_name)):
        kept.append(turn)
        if at % 3:
            check_against_a_new_view(turn)
    assert kept[-1].hand_number > 2
    for turn in reversed(kept):
        check_against_a_new_view(turn)


def test_no_event_is_applied_twice(monkeypatch):
    applied, apply_all = [], TableView.apply_all

    def counting(view, entries):
        applied.extend(entry.n for entry in entries)
        apply_all(view, entries)

    monkeypatch.setattr(TableView, "apply_all", counting)
    turns = [turn for turn in turns_of("holdem") if turn.players]
    assert len(set(applied)) == len(applied) > len(turns)


def test_a_reading_that_is_stopped_half_way_spoils_no_later_turn(monkeypatch):
    apply_all = TableView.apply_all

    def stopped(view, entries):
        apply_all(view, entries)
        raise SystemExit

    for at, turn in enumerate(turns_of("holdem", 40)):
        if at % 5 == 4:
            with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
                patch.setattr(TableView, "apply_all", stopped)
                _ = turn.players
        check_against_a_new_view(turn)
