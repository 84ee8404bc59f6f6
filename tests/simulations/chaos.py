"""Seeded whole games in which players do anything, legal or not, at any time."""

import random

from sixmax_server.table.inputs import Ask, Sit, Start, Tick
from sixmax_shared.cards.card import DECK
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol.messages import (
    Act,
    Discard,
    Pause,
    SetSpeed,
    Show,
    SitOut,
    Skip,
    answer_to,
)
from sixmax_shared.rules.actions import CALL, Draw
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.events import HandStarted
from sixmax_shared.rules.table_rules import SPEEDS
from tests.helpers.games import Game, wild_decision

MOST_INPUTS = 20_000


def odd_table(seed, decks=None):
    rng = random.Random(f"table/{seed}")
    seats = 2 + seed % 5
    draw = seed % 3 == 1
    small = rng.choice([0, 1, 5, 10])
    return Game(
        seed,
        decks=decks,
        people=rng.choice([0, 1, 1, 1, 2]),
        speed=rng.choice(SPEEDS),
        seats=seats,
        game="draw" if draw else "holdem",
        tiebreak="suit" if draw and seed % 2 else "split",
        format="match" if seed % 7 == 0 else "tournament",
        match_hands=2 * seats,
        stack=rng.choice([1, 7, 25, 60, 200, 400]),
        ante=rng.choice(["each", "big_blind"]),
        blinds=(Blinds(small, rng.choice([10, 15]), rng.choice([0, 1, 10])), Blinds(10, 20, 3)),
        action_ms=rng.choice([100, 30_000]),
        time_bank_ms=rng.choice([0, 5000]),
        level_ms=40_000,
        level_hands=3,
    )


def next_input(table, now, rng):
    """An input and its time, chosen without a look at any card."""
    view, deadline = table.view, table.next_deadline
    player, hand, roll = (
        rng.randint(1, len(view.seats)),
        view.hand.hand if view.hand else 0,
        rng.random(),
    )
    if view.paused and roll < 0.4:
        return Ask(1, Pause(False)), now + rng.randrange(100_000)
    if view.turn and view.street in ("predraw", "draw") and len(view.live) == 6 and hand == 1:
        # A full table starts with everyone drawing five, so that the deck runs short.
        decision = Draw(view.seats[view.turn.seat].cards) if view.turn.draw else CALL
        if roll < 0.5:
            return Ask(view.turn.seat + 1, answer_to(view.turn.turn, decision)), now
        return Tick(), now + 10
    if roll < 0.25:
        stray = Act(
            view.turns + rng.choice([-1, 0, 0, 0, 1]),
            rng.choice(["fold", "check", "raise"]),
            rng.choice([-5, 0, 11, 10**18]),
        )
        others = [Show(hand), Show(hand - 1), Skip(hand), SitOut(rng.random() < 0.2)]
        others += [Pause(True), SetSpeed(rng.choice(SPEEDS)), stray, stray, stray]
        others.append(Discard(view.turns, DECK[:1] * 2))
        given = rng.choice([*(Ask(player, request) for request in others), Sit("Late"), Start()])
        return given, now + rng.choice([0, 10, 400])
    if view.turn and roll < 0.85:
        decision = wild_decision(view, rng)
        act = Ask(view.turn.seat + 1, answer_to(view.turn.turn, decision))
        return act, now + rng.choice([0, 0, 0, 20, 50, 31_000])
    return Tick(), max(now, deadline or now) + rng.choice([0, 0, 7])


def outcome(table, given, now):
    """The entries, or the code of the refusal."""
    try:
        return table.handle(given, now)
    except RefusedError as refusal:
        return refusal.code


def play(game, seed):
    """Play to the end. Returns every input, with its time and its outcome."""
    rng, steps = random.Random(seed), []
    while not game.view.finished:
        assert len(steps) < MOST_INPUTS, "the game does not end"
        given, game.now = next_input(game.table, game.now, rng)
        result = outcome(game.table, given, game.now)
        steps.append((given, game.now, result))
        if isinstance(result, list):
            game.entries += result
    return steps


def hands_of(game):
    """The events of each hand, with those that follow it before the next."""
    hands = []
    for entry in game.entries:
        if isinstance(entry.event, HandStarted):
            hands.append([])
        if hands:
            hands[-1].append(entry.event)
    return hands
