import gc
import os
import random
import types
from collections import Counter
from itertools import islice

import numpy as np
import pytest

from sixmax import Action, Card, InputError, Range, State, Turn
from sixmax_bots.roster.specs import parse_spec
from sixmax_bots.runtime.factory import make_bot
from sixmax_server.redaction import redact_all
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.formats.phh_writing import phh_section
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Draw
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.bot_files import play
from tests.helpers.games import Game, deck_starting, wild_decision
from tests.helpers.paths import ROOT

SEEDS = range(int(os.environ.get("SIXMAX_STATE_GAMES", "2")))
FIELDS = [
    name
    for name in dir(Turn)
    if name[0] != "_" and not callable(getattr(Turn, name))
    if name not in ("rng", "time_left", "starting_hand")
]
PHH = """variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 4]
min_bet = 2
starting_stacks = [100, 50, 100]
actions = ["d dh p1 AsAh", "d dh p2 ????", "d dh p3 ????", "p1 cbr 12", "p2 cc", "p3 f",
  "d db 2c7d9h", "p1 cbr 38", "p2 cc", "p1 sm AsAh", "p2 sm KsKh", "d db 3c", "d db Kd"]
"""


def facts(turn, *but):
    return {name: getattr(turn, name) for name in FIELDS if name not in but}


def hand_of(game):
    return game.entries[
        next(e.n for e in reversed(game.entries) if e.event is game.view.hand) - 1 :
    ]


def turn_at(game, seed=0):
    seat, view = game.view.seats[game.next_turn().seat], game.view
    seen = redact_all(hand_of(game), seat.player)
    return Turn(seen, seat.cards, view.total_pot, view.rules, random.Random(seed))


def played_hands(seed, game):
    """Each hand of a tournament: its turns with what was done at them, and its entries."""
    rng, blinds = random.Random(seed), (Blinds(5, 10, 3 * (seed % 3)),)
    rules = {"stack": 150, "ante": ("each", "big_blind")[seed % 2], "level_hands": 3}
    table = Game(seed, people=0, game=game, seats=6 - seed % 2, blinds=blinds, **rules)
    while table.next_turn():
        start, first, steps = table.view.hand, hand_of(table)[0].n - 1, []
        shy = rng.random() < 0.8
        while table.next_turn() and table.view.hand is start:
            turn, made = turn_at(table), wild_decision(table.view, rng)
            if isinstance(made, Action) and (start.hand == 1 or (shy and rng.random() < 0.9)):
                made = Action.call()
            elif start.hand == 1:
                made = Draw(turn.cards)  # So that the deck runs short.
            steps.append((turn, made.discards if isinstance(made, Draw) else made))
            table.act(made)
        last = next(e.n for e in table.entries[first:] if type(e.event) is ev.HandEnded)
        yield steps, table.entries[first:last]


def reachable(root):
    found, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | types.ModuleType):
            found[id(each)] = each
            waiting += gc.get_referents(each)
            waiting += [getattr(each, name) for name in getattr(each, "__struct_fields__", ())]
    return found


def cards_reached(root):
    return {each for each in reachable(root).values() if type(each) is Card}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["holdem", "draw"])
def test_states_agree_with_the_real_table(game):
    met = Counter()
    for steps, entries in (hand for seed in SEEDS for hand in played_hands(seed, game)):
        start, events = entries[0].event, [entry.event for entry in entries]
        text = phh_section(HandRecord(tuple(entries)), 1)
        real = State.from_phh(text, 0)
        for turn, made in steps:
            # PHH numbers the seats afresh, and has no forced bet that nobody paid.
            by_seat = "players", "me", "rivals", "actions", "pots", "prizes", "small_blind", "ante"
            assert facts(real.turn(), *by_seat) == facts(turn, *by_seat)
            assert (real.street, real.board, real.pot) == (turn.street, turn.board, turn.pot)
            guess = State.sample(turn)
            assert facts(guess.turn()) == facts(turn)
            held = [guess.cards(each.seat) for each in (turn.me, *turn.rivals)]
            assert len(set(turn.board).union(*held)) == len(turn.board) + len(held) * len(held[0])
            guess.apply(made)
            while not guess.is_over:
                guess.apply(turn.rng.choice(guess.legal_actions()))
            assert sum(guess.payoffs) == 0
            real.apply(made)
        assert real.stacks == State.from_phh(text).stacks == events[-1].stacks
        met["dead blind"] += all(p.seat != start.small_blind_seat for p in start.players)
        met["side pot"] += any(type(each) is ev.PotAwarded and each.pot for each in events)
        met["reshuffle"] += any(type(each) is ev.Reshuffled for each in events)
    assert set(+met) >= {"dead blind", "side pot", *["reshuffle"] * (game == "draw")}


def test_a_new_hand_with_set_cards():
    state = State.new(
        stacks=[1000, 300, 1000],
        cards={0: "Ks Kh", 1: "As Ah", 2: "7c 2d"},
        deck="3c 8d 9h Js 4d",
        ante=10,
    )
    assert (state.to_act, state.pot, state.raise_range) == (2, 180, (200, 990))
    assert state.legal_actions([1]) == [
        Action.fold(),
        Action.call(),
        *map(Action.raise_to, (200, 380, 990)),
    ]
    for action in (Action("raise", np.int64(990)), Action.call(), Action.call()):
        state.apply(action)
    assert (state.payoffs, state.legal_actions()) == ((400, 600, -1000), [])
    assert State.new(seed=1).cards(3) == State.new(seed=1).cards(3) != State.new(seed=2).cards(3)


@pytest.mark.parametrize(
    ("game", "action", "said"),
    [
        ("holdem", Action.check(), "seat 1: No check: it is 50 to call"),
        ("holdem", Action.raise_to(150), "minimum raise is to 200"),
        ("holdem", Action("raise", 250.5), "whole chips"),
        ("holdem", Action("bet", 300), "a move is"),
        ("holdem", "call", "needs an Action"),
        ("draw", Action.fold(), "no betting now"),
        ("draw", "As 3c", "three of clubs is not in the hand"),
        ("draw", None, "needs cards to discard"),
    ],
)
def test_an_illegal_action_changes_nothing(game, action, said):
    state = State.new(2, game=game, cards={0: "As", 1: "3c"}, seed=1)
    while game == "draw" and not state.is_draw:
        state.apply(Action.call())
    before = facts(state.turn())
    with pytest.raises(InputError, match=said):
        state.apply(action)
    assert facts(state.turn()) == before


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"seats": 7}, "seats must be"),
        ({"seats": 3, "stacks": [5, 5]}, "2 for 3 seats"),
        ({"stacks": 0}, "a stack must be"),
        ({"blinds": (3, 2)}, "small blind"),
        ({"cards": {0: "As Ks"}, "deck": "As"}, "As appears twice"),
        ({"cards": {0: "As Ks Qs"}}, "a hand has 2"),
        ({"game": "omaha"}, "'holdem' or 'draw'"),
    ],
)
def test_a_table_that_cannot_be_is_refused(given, said):
    with pytest.raises(InputError, match=said):
        State.new(**given)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda state: state.legal_actions(0.5), "sizes are numbers of pots"),
        (lambda state: state.legal_actions([float("nan")]), "sizes are numbers of pots"),
        (lambda state: state.legal_actions(["pot"]), "sizes are numbers of pots"),
        (lambda state: state.play_out("caller"), "give a Bot"),
        (lambda state: state.play_out([type(make_bot("caller"))] * 2), "give a Bot"),
        (lambda state: state.shuffle(1), "such as random.Random"),
        (lambda state: state.turn(1), "such as random.Random"),
        (lambda state: State.from_phh(state), "a path or PHH text"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_refused(call, said):
    with pytest.raises(InputError, match=said):
        call(State.new(2, seed=1))


def test_actions_read_as_the_calls_that_make_them():
    shown = "[Action.fold(), Action.call(), Action.raise_to(200), Action.raise_to(10000)]"
    assert repr(State.new(2).legal_actions(())) == shown
    assert repr(Action("bet", 5)) == "Action('bet', 5)"


@pytest.mark.parametrize("game", ["holdem", "draw"])
def test_a_clone_is_equal_and_shares_nothing_that_changes(game):
    state, rng = State.new(game=game, seed=3), random.Random(3)
    while not state.is_over:
        clone = state.clone()
        mine, its = reachable(state._hand), reachable(clone._hand)
        changing = (list, dict, set, type(state._hand.actor), type(state._hand._round))
        assert not [mine[key] for key in mine.keys() & its.keys() if type(mine[key]) in changing]
        action = rng.choice(state.legal_actions()) if state.is_draw else Action.call()
        for each in (clone, state):
            each.apply(action)
        assert clone._hand.events == state._hand.events


def test_shuffle_changes_only_the_cards_to_come():
    state = State.new(2, seed=1)
    (other := state.clone()).shuffle()
    for each in (state, other):
        each.play_out(make_bot("caller"))
    assert (state.board == other.board, state.cards(0) == other.cards(0)) == (False, True)


def test_a_recorded_hand_at_any_action_with_a_straddle_and_unknown_cards(tmp_path):
    (path := tmp_path / "hand.phh").write_text(PHH)
    assert State.from_phh(path).payoffs == (-50, 54, -4)
    flop = State.from_phh(PHH, 6, seed=1)
    assert (flop.board, flop.cards(1)) == (parse_cards("2c7d9h"), parse_cards("KsKh"))
    assert State.from_phh(str(path), 7).turn().actions == flop.turn().actions
    first = State.from_phh(PHH, 0).turn()
    assert State.sample(first).turn().to_call == first.to_call == 3
    for source, options, said in [
        (PHH, {"at": 14}, "13 actions"),
        (path, {"hand": 2}, "no hand 2"),
        (PHH.replace("cbr 12", "cbr 5"), {}, "action 3"),
    ]:
        with pytest.raises(InputError, match=said):
            State.from_phh(source, **options)


def test_hidden_cards_neither_change_a_sample_nor_can_be_reached():
    turns = []
    for rival in ("Kc Kd", "5c 6d"):
        first, second = rival.split()
        deck = deck_starting(f"{first} As {second} Ah")
        game = Game(people=0, seats=2, decks=lambda hand, deck=deck: deck if hand else DECK)
        turns.append(turn_at(game))
    assert cards_reached(turns[0]) == set(turns[0].cards) == set(parse_cards("As Ah"))
    ones, others = ([(s.cards(0), s._deck) for s in islice(State.samples(t), 5)] for t in turns)
    assert ones == others
    assert len(set(ones)) == 5
    state = State.new(3, game="draw", seed=1)
    while not state.is_over:
        turn = state.turn()
        assert cards_reached(turn) == {*turn.cards, *turn.discards}
        state.apply(turn.cards[:2] if state.is_draw else Action.call())


def test_ranges_are_weighted_jointly_with_card_removal():
    turn = State.new(3, cards={2: "As 2c"}, seed=1).turn()
    ranges = {0: "AhAd, KhKd:0.5, AsAc", 1: Range("AhAc, QhQd")}
    found = Counter(
        "".join(str(state.cards(seat)[0])[0] for seat in (0, 1))
        for state in islice(State.samples(turn, ranges), 1500)
    )
    # Dealing seat 0 first would give AQ two times in three.
    assert {k: n / 1500 for k, n in found.items()} == pytest.approx(
        {"AQ": 0.5, "KA": 0.25, "KQ": 0.25}, abs=0.04
    )
    for wrong, said in [({0: "AsKs"}, "seat 0's range"), ({2: "AA"}, "other players")]:
        with pytest.raises(InputError, match=said):
            State.sample(turn, wrong)
    with pytest.raises(InputError, match="same cards"):
        State.sample(turn, {0: "KhKd", 1: "KhKc"})


@pytest.mark.slow
def test_after_a_reshuffle_only_those_who_drew_later_can_hold_a_discard():
    state = State.new(game="draw", seed=1)
    while state.street != "postdraw":
        state.apply(state.cards(state.to_act) if state.is_draw else Action.call())
    turn, holders = state.turn(), Counter()
    for guess in islice(State.samples(turn), 300):
        holders.update(s for s in range(6) for card in guess.cards(s) if card in turn.discards)
    # Seat 4 finds 2 cards left, which are shuffled with 20 discards. Five are seat 0's.
    expected = pytest.approx(300 * 5 * 5 / 22, rel=0.12)
    assert holders == {4: expected, 5: expected}


@pytest.mark.parametrize("game", ["holdem", "draw"])
def test_a_bot_that_observes_can_play_out(game):
    state = State.new(3, game=game, seed=1)
    with pytest.raises(InputError, match="its own"):
        state.play_out(make_bot("expert"))
    payoffs = state.play_out([make_bot("expert") for _ in range(3)])
    assert (any(payoffs), sum(payoffs)) == (True, 0)


@pytest.mark.slow
def test_the_example_beats_a_caller():
    result = play(parse_spec(str(ROOT / "bots/examples/search/searcher.py")), "caller", deals=3)
    assert (result.faults(), result.tallies[0].big_blinds > 0) == ({}, True)
