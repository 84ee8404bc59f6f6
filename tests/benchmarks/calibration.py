"""How well the expert knows its equity when it faces a bet or a raise after the flop.

python -m tests.benchmarks.calibration [SPEC...] [--hands 1000] [--seed 0]

Heads-up, its estimate against the range that it believes in is set beside its equity against the
cards that were held. It starts afresh every 100 hands.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np

from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_server.arena.win_rate import WinRate
from sixmax_shared.odds.equity import holding_index, showdown_equity
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.bot_games import BotGame

RIVALS = Path(__file__).with_name("rivals")
PASSIVE = ("safe", "Walter", "Leo", "Tomas", str(RIVALS / "only_value.py"))
BLUFFING = ("aggressive", "Dolly")
SITTING = 100


class CalibrationGame(BotGame):
    def __init__(self, rival, seed, hands=SITTING):
        rules = {"match_hands": hands, "stack": 10_000, "blinds": (Blinds(50, 100),)}
        super().__init__(["expert", "caller"], seed, format="match", **rules)
        self.drivers[1] = BotFactory(rival, alone=False).create(seed, print)
        self.drivers[1].prepare()
        self.equities = []  # The hand, the street, the estimate and the real equity.

    def decide(self, turn):
        action, view, tracker = super().decide(turn), self.view, self.bots[0].tracker
        if turn.seat == 0 and view.board and turn.legal.to_call:
            hands = [view.seats[seat].cards for seat in (0, 1)]
            believed = tracker.beliefs.ranges[tracker.number_of(1)]
            _, by_runout = board_of(view.board).equities(holding_index(hands[0]), believed[None])
            estimate, real = float(by_runout.mean()), showdown_equity(hands, view.board)[0]
            self.equities.append(((self.seed, view.hand.hand), view.street, estimate, real))
        return action


def summary(rows):
    """The interval takes hands as its units, since one can have several bets."""
    by_hand, excess = defaultdict(list), WinRate()
    for hand, _, estimate, real in rows:
        by_hand[hand].append(estimate - real)
    for errors in by_hand.values():
        excess.add(sum(errors), len(errors))
    if excess.ci95 is None:
        return "too few bets"
    estimate, real = 100 * np.mean([row[2:] for row in rows], axis=0)
    return (
        f"{len(rows):4} bets, estimated {estimate:.0f}%, real {real:.0f}%, "
        f"too high by {excess.bb_per_100:+.1f} ± {excess.ci95:.1f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("specs", nargs="*", default=PASSIVE + BLUFFING)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for spec in options.specs:
        sittings = range(1000 * options.seed, 1000 * options.seed + options.hands // SITTING)
        rows = [row for seed in sittings for row in CalibrationGame(spec, seed).played().equities]
        print(f"{Path(spec).stem:12}{summary(rows)}", flush=True)
        for street in ("flop", "turn", "river"):
            print(f"  {street:10}{summary([row for row in rows if row[1] == street])}")
