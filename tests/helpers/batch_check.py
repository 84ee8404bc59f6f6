"""Plays the hands of `Tables` again on the real rules, and compares them turn by turn."""

from collections import Counter

import numpy as np

from sixmax_bots.envs.actions import ACTIONS, mask_of, open_action
from sixmax_bots.envs.observation import FIELDS, observation_of
from sixmax_bots.envs.tables import Tables
from sixmax_server.table.dealer import Dealer
from sixmax_shared.cards.card import DECK
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.positions import clockwise, first_positions, next_positions
from sixmax_shared.view.table_view import TableView

STACKS = (
    lambda seats: {},
    lambda seats: {"stack_range": (0.51, 4)},
    lambda seats: {"stack_range": (0.51, 15)},
    lambda seats: {"stack_range": (5, 300)},
    lambda seats: {"stack": [40.01, 1, 2.5, 40.01, 3, 10_000][:seats]},
)
BLINDS = Blinds(50, 100)


class RealHand:
    """The hand that was just dealt at one of the tables, with its cards and stacks."""

    def __init__(self, tables, table, positions, met, blinds=BLINDS):
        self.positions, self._met = positions, met
        batch, seats = tables._hands, tables.seats
        order = clockwise(range(seats), positions.button)
        players = [(seat - positions.small_blind) % seats for seat in order]
        self.entrants = tuple(
            ev.Entrant(seat, seat + 1, "", int(batch.start[p, table]) * blinds.big // 100, None)
            for seat, p in zip(order, players, strict=True)
        )
        deals = tables._deals
        holes = [*deals.high[players, table], *deals.low[players, table]]
        board = list(deals.board[:, table])
        burn = list(set(range(52)) - {*holes, *board})
        deck = [*holes, burn[0], *board[:3], burn[1], board[3], burn[2], board[4]]
        level = ev.Level(1, blinds)
        start = ev.HandStarted(1, "holdem", self.entrants, *positions, blinds, "each", level)
        self.dealer, self.view = Dealer(start, tuple(DECK[card] for card in deck)), TableView()
        self.entries = []
        self._apply([start, *self.dealer.run()])

    def act(self, number):
        turn = self.view.turn
        if why := turn.legal.no_raise:
            self._met[f"turns with {why}"] += 1
        self.play(open_action(number, turn.legal, self.view.total_pot))

    def play(self, action):
        self._apply(self.dealer.act(self.view.turn.seat, action))

    def rewards(self):
        if self.view.in_hand:
            return [0] * len(self.entrants)
        by_seat = sorted(self.entrants, key=lambda each: each.seat)
        return [self.view.seats[each.seat].stack - each.stack for each in by_seat]

    def _apply(self, events):
        hand, met = self.dealer.hand, self._met
        if hand.actor:
            events = [*events, ev.TurnStarted(1, hand.actor.seat, hand.legal, 1000, 0)]
        for event in events:
            self.entries.append(ev.Entry(self.view.n + 1, 0, event))
            self.view.apply(self.entries[-1])
            if type(event) is ev.PotAwarded:
                met["side pots"] += event.pot > 0
                met["pots with odd chips"] += event.amount % len(event.shares) > 0
            elif type(event) is ev.BetReturned:
                met["uncalled bets"] += 1
            elif type(event) is ev.Posted:
                met["short big blinds"] += event.kind == "big_blind" and event.amount < 100


def first_hands(tables, step, met, blinds=BLINDS):
    """The first to act has the button with two or three seats, and is further on with more."""
    seats = tables.seats
    buttons = (step.seat - 3 * (seats > 2)) % seats
    return [
        RealHand(tables, table, first_positions(range(seats), int(button)), met, blinds)
        for table, button in enumerate(buttons)
    ]


def any_open(mask, rng, weights=1):
    return (mask * weights / rng.exponential(size=mask.shape)).argmax(axis=1)


def compare_with_the_engine(hands, seats, seed, stacks, count=64):
    """Fails at any difference. Returns how often each of the harder rules came up."""
    tables, rng, met = Tables(count, seats, seed, **stacks), np.random.default_rng(seed), Counter()
    step = tables.reset()
    real = first_hands(tables, step, met)
    # Each table has its own habits, so that some check to the river and others raise and raise.
    habits = rng.exponential(size=(count, len(ACTIONS))) ** 2 * [2, 12, 3, 1, 1, 1, 1, 1]
    while met["hands"] < hands:
        views = [hand.view for hand in real]
        assert step.seat.tolist() == [view.turn.seat for view in views]
        assert np.array_equal(step.mask, [mask_of(v.turn.legal, v.total_pot) for v in views])
        expected = np.array([observation_of(view, view.turn.seat) for view in views])
        assert np.array_equal(step.observations, expected), [
            name for name, at in FIELDS.items() if (step.observations != expected)[:, at].any()
        ]
        actions = any_open(step.mask, rng, habits)
        step = tables.step(actions)
        for hand, action in zip(real, actions.tolist(), strict=True):
            hand.act(action)
        assert step.done.tolist() == [not view.in_hand for view in views]
        assert step.rewards.tolist() == [hand.rewards() for hand in real]
        for table in np.flatnonzero(step.done):
            positions = next_positions(range(seats), real[table].positions)
            real[table] = RealHand(tables, table, positions, met)
        met.update(hands=int(step.done.sum()), turns=count)
    return met
