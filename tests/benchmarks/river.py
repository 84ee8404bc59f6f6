"""Whether the expert gains by solving large heads-up rivers afresh.

python -m tests.benchmarks.river [HANDS]

The expert plays each match, and at every such river the rest of the hand is also played twice, on
copies of both bots: once as the expert does, and once by the solver. Only those hands differ.
"""

import copy
import random
import statistics
import sys

from sixmax_bots.strategy.character import Character
from sixmax_bots.strategy.common.opponent_model import NEUTRAL
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from tests.benchmarks.river_solver import solve
from tests.helpers.bot_games import BotGame

LARGE_POT = 16  # Big blinds.
REPLAYS = 3
RIVALS = ("expert", "average")


class Resolver(Character):
    start = None

    def observe(self, event):
        super().observe(event)
        if isinstance(event, ev.TurnStarted) and not self.tracker.betting.actions:
            self.start = self.tracker.betting, list(self.tracker.beliefs.ranges)

    def decide(self, turn):
        holding, now = holding_index(turn.cards), self.tracker.betting
        actions = self.policy([holding]).actions
        totals = [now.high] + [each.to / turn.big_blind for each in actions if each.move == "raise"]
        chances = solve(self.start[0], now, totals, board_of(turn.board), self.start[1])
        return turn.rng.choices(actions, chances[holding].tolist())[0]


def finish_hand(game, seed, solving):
    """What seat 0 ends the hand with, on a copy of the game."""
    game = copy.deepcopy(game, {id(game.entries): list(game.entries), id(NEUTRAL): NEUTRAL})
    if solving:
        game.bots[0].__class__ = Resolver
    for seat, driver in enumerate(game.drivers):
        driver._rng = random.Random(f"{seed}/{seat}")
    hand, before = game.view.hand, len(game.entries)
    while game.view.hand is hand and game.view.turn:
        game.act(game.decide(game.view.turn))
    end = next(e.event for e in game.entries[before:] if isinstance(e.event, ev.HandEnded))
    return end.stacks[[each.seat for each in hand.players].index(0)] / hand.blinds.big


def gains(rival, hands, seed):
    rules = {"format": "match", "match_hands": hands, "stack": 10_000, "blinds": (Blinds(50, 100),)}
    game, tried = BotGame(["expert", rival], seed, **rules), 0
    while turn := game.next_turn():
        view = game.view
        if len(view.board) == 5 and view.hand.hand != tried:
            tried = view.hand.hand
            if view.total_pot >= LARGE_POT * view.hand.blinds.big:
                seeds = [f"{seed}/{tried}/{n}" for n in range(REPLAYS)]
                yield statistics.fmean(
                    finish_hand(game, s, True) - finish_hand(game, s, False) for s in seeds
                )
        game.act(game.decide(turn))


if __name__ == "__main__":
    hands = int(sys.argv[1]) if sys.argv[1:] else 2000
    for rival in RIVALS:
        found = [gain for seed in range(hands // 200) for gain in gains(rival, 200, seed)]
        error = 1.96 * statistics.stdev(found) / len(found) ** 0.5
        scale = 100 * len(found) / hands
        gain = f"{scale * statistics.fmean(found):+.1f} ± {scale * error:.1f} bb/100"
        print(
            f"Against {rival}: solving gains {gain}, from {len(found)} rivers in {hands:,} hands",
            flush=True,
        )
