import gc
import math
import random
from collections import Counter

import pytest

from sixmax import Action, Card, Play, Player, Turn
from sixmax_bots.api import turn as turn_module
from sixmax_server.redaction import redact_all
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.cards.ranking import category_of, strength
from sixmax_shared.errors import IllegalError
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.app import LocalRig
from tests.helpers.arena_blocks import play_match
from tests.helpers.bot_games import Shover
from tests.helpers.games import Game, wild_action

FIELDS = [
    name
    for name, value in vars(Turn).items()
    if not name.startswith("_") and not callable(value) and name not in ("time_left", "rng")
]
ANTES = (Blinds(10, 20, 5), Blinds(25, 50, 15), Blinds(50, 100, 40))


def turn_at(game, hand=None):
    """`hand` is a list that the caller goes on filling, as a table does."""
    view, hand = game.view, [] if hand is None else hand
    seat = game.next_turn().seat
    first = next(entry.n for entry in reversed(game.entries) if entry.event is view.hand)
    hand += redact_all(game.entries[first - 1 + len(hand) :], seat + 1)
    return Turn(hand, view.seats[seat].cards, view.total_pot, view.rules, random.Random(0))


def fields_of(turn):
    return {name: getattr(turn, name) for name in FIELDS}


def spot(stacks, *actions, **rules):
    """The first hand, with the button on seat 0, at blinds of 10/20."""
    rig = LocalRig(stacks, button=0, hands=("AhKh", "QsQd", "9c8d")[: len(stacks)], **rules)
    for action in actions:
        rig.table.act(action)
    return turn_at(rig.table)


def truth(game):
    """From the dealer's own hand and the table's events, and not from a view."""
    hand, asked, rules = game.table._dealer.hand, game.view.turn, game.view.rules
    start = game.events(ev.HandStarted)[-1]
    events = [entry.event for entry in game.entries]
    street, plays, board = "preflop", [], ()
    for event in events[events.index(start) :]:
        if isinstance(event, ev.BoardDealt):
            street, board = event.street, board + event.cards
        elif isinstance(event, ev.Acted):
            plays.append(
                Play(street, event.seat, event.move, event.paid, event.total, event.all_in)
            )
    blinds = {start.small_blind_seat: "SB", start.big_blind_seat: "BB"}
    others = [each.seat for each in hand.players if each.seat not in blinds]
    named = blinds | dict(zip(others[::-1], ["BTN", "CO", "HJ", "UTG", "UTG"], strict=False))
    players = tuple(
        Player(p.seat, e.name, named[p.seat], p.stack, p.bet, p not in hand.live, not p.stack)
        for p, e in zip(hand.players, start.players, strict=True)
    )
    [me] = [each for each in players if each.seat == asked.seat]
    cards = game.view.seats[me.seat].cards
    least, most = asked.legal.raise_range or (None, None)
    pot = sum(each.stack for each in start.players) - sum(each.stack for each in players)
    price, collected = asked.legal.to_call, pot - sum(each.bet for each in players)
    winnable = collected + price + sum(min(each.bet, me.bet + price) for each in players)
    low, high = sorted(cards)
    kind = "" if low.rank == high.rank else "s" if low.suit == high.suit else "o"
    return {
        "cards": cards,
        "board": board,
        "starting_hand": str(high)[0] + str(low)[0] + kind,
        "best_hand": category_of(strength(cards + board)).label,
        "street": street,
        "pot": pot,
        "pots": tuple(hand.pots),
        "to_call": price,
        "can_check": price == 0,
        "high_bet": asked.legal.high_bet,
        "can_raise": least is not None,
        "min_raise_to": least,
        "max_raise_to": most,
        "me": me,
        "players": players,
        "rivals": tuple(each for each in players if each != me and not each.folded),
        "actions": tuple(plays),
        "small_blind": start.blinds.small,
        "big_blind": start.blinds.big,
        "ante": start.blinds.ante,
        "game": "holdem",
        "tiebreak": "split",
        "discards": (),
        "hand_number": start.hand,
        "prizes": rules.prizes,
        "field_stacks": (),
        "players_left": len(start.players),
        "pot_odds": price / winnable,
    }


@pytest.mark.slow
@pytest.mark.parametrize("ante", ["each", "big_blind"])
def test_every_field_is_the_tables_truth_and_stays_so(ante):
    met, kept = Counter(), []
    for seed in range(25):
        game = Game(seed, people=0, blinds=ANTES, level_hands=3, ante=ante, prizes=(70.0, 30.0))
        rng, hands = random.Random(seed), {}
        while asked := game.next_turn():
            start = game.view.hand
            hand = hands.setdefault((start.hand, asked.seat), [])
            read_now, read_later = turn_at(game, hand), turn_at(game, hand)
            expected = truth(game)
            assert fields_of(read_now) == expected
            kept += [(read_now, expected), (read_later, expected)]
            seats = [each.seat for each in start.players]
            met["side pots"] += len(read_now.pots) > 1
            met["dead button"] += start.button not in seats
            met["dead small blind"] += start.small_blind_seat not in seats
            met["heads-up"] += len(seats) == 2
            met["outbet"] += read_now.high_bet > read_now.me.bet + read_now.me.stack
            game.act(wild_action(asked.legal, rng) if rng.random() < 0.5 else Action.call())
    assert all(met.values()), met
    assert all(fields_of(turn) == expected for turn, expected in kept)


def test_heads_up_the_small_blind_has_the_button_and_is_listed_last():
    turn = spot((1500, 1500))
    assert [(each.seat, each.position, each.bet) for each in turn.players] == [
        (1, "BB", 20),
        (0, "SB", 10),
    ]
    assert repr(turn) == "<Turn: SB with Ah Kh, pot 30, 10 to call>"


def test_pot_odds_leave_out_what_a_short_stack_cannot_win():
    turn = spot((1500, 100, 1500), Action.raise_to(1000))
    assert (turn.pot, turn.to_call) == (1030, 90)
    assert turn.pot_odds == 90 / (100 + 100 + 20)


def test_a_big_blind_ante_is_dead_money_that_even_a_short_stack_can_win():
    blinds = (Blinds(10, 20, 20),)
    turn = spot((1500, 25, 1500), Action.raise_to(1000), blinds=blinds, ante="big_blind")
    assert turn.pot_odds == 15 / (25 + 25 + 20 + 20)


def test_only_a_tournament_has_prizes():
    assert spot((1500, 1500), format="cash").prizes == ()


@pytest.mark.parametrize(
    ("asked", "to"),
    [(-math.inf, 40), (0, 40), (99.6, 100), (1500, 1500), (10**400, 1500), (math.inf, 1500)],
    ids=range(6),
)
def test_a_raise_is_moved_into_the_legal_range(asked, to):
    action = spot((1500, 1500)).raise_to(asked)
    assert (action.move, action.to, type(action.to)) == ("raise", to, int)


def test_where_no_raise_is_open_both_helpers_call():
    turn = spot((1500, 100), Action.raise_to(500))
    assert turn.raise_to(2000) == turn.all_in() == Action.call()
    with pytest.raises(IllegalError):
        turn_module.event_of(turn).legal.check(Action.raise_to(2000))


def test_equity_is_against_the_rivals_who_are_left_and_is_the_same_when_asked_again():
    turn = spot((1500, 1500, 1500))
    assert turn.cards == parse_cards("AhKh")
    assert turn.equity(1, 20_000) == pytest.approx(0.670, abs=0.01)
    assert turn.equity(trials=20_000) == pytest.approx(0.507, abs=0.01)
    assert turn.equity() == turn.equity() == turn.equity(2)
    assert spot((1500, 1500)).equity() == spot((1500, 1500)).equity()
    for rivals, trials in ((0, 10), (10, 10), (1, 0)):
        with pytest.raises(ValueError, match="1 to 9 rivals"):
            turn.equity(rivals, trials)


def test_the_time_left_runs_down_to_zero(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(turn_module, "perf_counter", lambda: now[0])
    turn = spot((1500, 1500), action_ms=2000)
    for now[0], left in ((100, 2), (101.5, 0.5), (200, 0)):
        assert turn.time_left == left


def cards_within(thing):
    """Everything that a bot could reach by attributes. The collector does not see into structs."""
    seen, waiting = {}, [thing]
    while waiting:
        if id(each := waiting.pop()) not in seen and not isinstance(each, type):
            seen[id(each)] = each
            waiting += gc.get_referents(each)
            waiting += [getattr(each, name) for name in getattr(each, "__struct_fields__", ())]
    assert not any(isinstance(each, ev.DeckShuffled) for each in seen.values())
    return {each for each in seen.values() if isinstance(each, Card)}


@pytest.mark.slow
def test_nothing_that_an_arena_turn_holds_is_a_rivals_card_or_the_deck():
    turns = []

    class Spy(Shover):
        def decide(self, turn):
            fields_of(turn)
            turns.append((turn, cards_within(turn)))
            return Action.fold() if turn.rng.random() < 0.2 else Action.call()

    play_match(["spy"] * 3, 30, make=lambda _: Spy())
    assert len(turns) > 100
    for turn, reached in turns:
        assert reached == {*turn.cards, *turn.board}
        # Kept to the end, it may have seen more of its hand, but only what was face up.
        shown = (e.event for e in turn._hand if isinstance(e.event, ev.Shown | ev.BoardDealt))
        assert cards_within(turn) <= reached.union(*(event.cards for event in shown))
