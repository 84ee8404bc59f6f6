"""Times the preflop puzzles, and checks their answers against the chart, the review and ICM.

The ICM check shares only the hand ranking with the coach. It deals the hand out, gives a shover
the range that the puzzle states, and lets the players behind call as their charts say.
"""

import argparse
import math
import time
from functools import cache
from random import Random

import numpy as np
from msgspec.structs import replace

from sixmax_bots.coach.preflop.charts import chart_of
from sixmax_bots.drills import preflop
from sixmax_shared.cards.batch_ranking import CARD_MASKS, strengths
from sixmax_shared.cards.card import DECK, hand_class
from sixmax_shared.charts.chart import Step
from sixmax_shared.learning.puzzle_charts import chart_spot
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.rules.actions import FOLD, Action
from tests.helpers.preflop_puzzles import DRILLS, charted_moves, reviewed, right_moves

_CELLS = np.array([[hand_class((a, b)) if a != b else 0 for b in DECK] for a in DECK])


@cache
def icm(stacks, prizes):
    """Malmuth-Harville, for stacks above 0."""
    equities = [0.0] * len(stacks)
    for first, chips in enumerate(stacks if prizes else ()):
        rest = icm(stacks[:first] + stacks[first + 1 :], prizes[1:])
        for player, won in enumerate([*rest[:first], prizes[0], *rest[first:]]):
            equities[player] += chips / sum(stacks) * won
    return equities


class Deals:
    def __init__(self, puzzle, deals, rng):
        spot = self.spot = chart_spot(puzzle)
        players, own = len(spot.stacks), puzzle.hint.spot.cards
        self.me = spot.positions.index(spot.position)
        rest = np.array([at for at, card in enumerate(DECK) if card not in own])
        cards = rng.permuted(np.tile(rest, (deals * (5 if spot.line else 1), 1)), axis=1)
        holes = cards[:, 5 : 5 + 2 * players].reshape(-1, players, 2).copy()
        holes[:, self.me] = [DECK.index(card) for card in own]
        self.cells = _CELLS[holes[..., 0], holes[..., 1]]
        masks = CARD_MASKS[holes].sum(axis=2) + CARD_MASKS[cards[:, :5]].sum(axis=1)[:, None]
        self.strengths = strengths(masks.ravel()).reshape(masks.shape) + 1
        self.rolls, self.kept = rng.random(masks.shape), np.arange(len(masks))
        if spot.line:
            shover = spot.positions.index(spot.line[0].position)
            fits = np.frombuffer(puzzle.hint.advice.opponent_range.grid, np.uint8) / 255
            self.kept = self.kept[self.rolls[:, shover] < fits[self.cells[:, shover]]]
        self.antes = [spot.ante * (not spot.big_blind_ante)] * (players - 1) + [spot.ante]

    def gain(self):
        """In prizes, of moving in or calling over folding. Where the player folds first in, the
        first to go on is taken to move in."""
        line, position = self.spot.line, self.spot.position
        played = (*line, Step(position, "call" if line else "all-in"))
        worths = (self._worth(each, self.me + 1, self.kept) for each in (played, line))
        return (next(worths) - next(worths)) / len(self.kept)

    def _worth(self, line, player, deals):
        positions = self.spot.positions
        if not len(deals):
            return 0
        if player == len(positions) or (not line and player == len(positions) - 1):
            inside = [positions.index(each.position) for each in line] or [player]
            return self._settled(inside, deals)
        chart = chart_of(replace(self.spot, position=positions[player], line=line))
        folds = (
            self.rolls[deals, player]
            < np.array(chart.plays[0].frequencies)[self.cells[deals, player]]
        )
        stays = (*line, Step(positions[player], "call" if line else "all-in"))
        folded = self._worth(line, player + 1, deals[folds])
        return folded + self._worth(stays, player + 1, deals[~folds])

    def _settled(self, inside, deals):
        spot, players = self.spot, len(self.antes)
        behind = [stack - ante for stack, ante in zip(spot.stacks, self.antes, strict=True)]
        bets = [0] * (players - 2) + [spot.small_blind, 1]
        for player in inside:
            bets[player] = min(behind[player], behind[inside[0]])
        shown = self.strengths[deals][:, inside]
        ranks = (shown[:, :, None] > shown[:, None, :]).sum(axis=2)
        total = 0
        for order, times in zip(*np.unique(ranks, axis=0, return_counts=True), strict=True):
            rank = dict(zip(inside, order, strict=True))
            stacks = [chips - bet for chips, bet in zip(behind, bets, strict=True)]
            low, dead = 0, sum(self.antes)
            for high in sorted({bets[player] for player in inside}):
                pot = dead + sum(min(max(bet, low), high) - low for bet in bets)
                best = max(rank[player] for player in inside if bets[player] >= high)
                winners = [p for p in inside if bets[p] >= high and rank[p] == best]
                for player in winners:
                    stacks[player] += pot / len(winners)
                low, dead = high, 0
            total += times * self._prize(stacks)
        return total

    def _prize(self, stacks):
        alive, began = [p for p, chips in enumerate(stacks) if chips > 1e-9], self.spot.stacks
        if self.me in alive:
            return icm(tuple(stacks[p] for p in alive), self.spot.prizes)[alive.index(self.me)]
        place = sum(p in alive or began[p] > began[self.me] for p in range(len(stacks)))
        return sum(self.spot.prizes[place : place + 1])


def _same_as_review(puzzle, rng):
    """For a raise of any size, or else a fold."""
    action = FOLD
    if sizes := puzzle.hint.spot.legal.raise_range:
        action = Action("raise", round(math.exp(rng.uniform(*map(math.log, sizes)))))
    return puzzle.choice_for(action).right == (reviewed(puzzle, action).grade == "good")


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.benchmarks.preflop_drills", description=__doc__
    )
    parser.add_argument("--puzzles", type=int, default=200, help="of each drill")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--drills", nargs="+", type=Drill, default=DRILLS)
    args, rng = parser.parse_args(), Random(1)
    for drill in args.drills:
        preflop.puzzle(drill, -1)
        puzzles, seconds = [], []
        for seed in range(args.puzzles):
            began = time.process_time()
            puzzles.append(preflop.puzzle(drill, seed))
            seconds.append(time.process_time() - began)
        charted = sum(right_moves(each) == charted_moves(each) for each in puzzles)
        sized = sum(_same_as_review(each, rng) for each in puzzles)
        print(
            f"{drill}: {1000 * np.mean(seconds):.0f} ms of CPU, at most {1000 * max(seconds):.0f}; "
            f"of {len(puzzles)}, {charted} have the chart's answer, and {sized} grade a raise of a "
            "random size as the review does",
            flush=True,
        )
        if drill is Drill.PUSH_FOLD:
            _check_icm([each for each in puzzles if len(right_moves(each)) == 1], args.deals)


def _check_icm(puzzles, deals):
    agreed = {"shoves": [], "calls": []}
    for puzzle in puzzles:
        gain = (dealt := Deals(puzzle, deals, np.random.default_rng(1))).gain()
        agrees = (gain > 0) != puzzle.choice_for(FOLD).right
        agreed["calls" if dealt.spot.line else "shoves"].append(agrees)
        if not agrees:
            print(f"  differs by {gain:+.3f} in prizes: {puzzle.hint.spot.cards}, {dealt.spot}")
    for kind, each in agreed.items():
        print(f"  ICM agrees on {sum(each)} of {len(each)} {kind} with one right answer")


if __name__ == "__main__":
    main()
