"""Values an all-in by ICM itself: deals the hand out many times, and prices the stacks after it."""

from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from sixmax_bots.coach.spot import Spot
from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.icm import prize_equity
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.ranges import blur, narrowed
from sixmax_bots.strategy.holdem.evidence import preflop_evidence
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF
from sixmax_bots.strategy.holdem.preflop_model import preflop_response
from sixmax_shared.cards.batch_ranking import CARD_MASKS, mask_of, strengths
from sixmax_shared.odds.equity import BOARD_SIZE, HOLDING_MASKS, deal_from, unseen
from sixmax_shared.rules.actions import FOLD, Action

_TRIALS = 6000
_REDEALS = 30
_DISBELIEF = 0.2  # The share of the player's shoves that rivals put down to any two cards.
_LEAST_RATE = 0.25  # Of what the player's chips are worth on average.


class Priced(NamedTuple):
    """Both values are in chips, counted from folding."""

    in_prizes: float
    in_chips: float
    needed: float | None  # The share of showdowns to win for a call to break even in prizes.


def can_price(spot: Spot, action: Action) -> bool:
    """After the flop, who would call a shove is left to the strategy."""
    if not spot.prizes or action.move == "fold":
        return False
    if action.move == "raise":
        return spot.is_all_in(action) and not spot.board
    covers = spot.faces_all_in and not spot.betting.callers
    if spot.board:
        return bool(spot.to_call) and spot.is_last_call and len(spot.betting.waiting) == 1
    return bool(spot.to_call) and (spot.is_all_in(action) or covers)


class Pricer:
    """Every action is tried on the same deals, so that luck mostly cancels."""

    def __init__(self, spot: Spot) -> None:
        self._spot, self._me = spot, spot.betting.actor
        rng = np.random.default_rng(0)
        used = np.full(_TRIALS, known := mask_of(spot.cards + spot.board), np.int64)
        self._holdings = {self._me: np.full(_TRIALS, spot.holding)}
        for rival in sorted(spot.betting.rivals, key=lambda each: each != spot.opponent):
            self._holdings[rival] = _deal(spot.range_of(rival), used, rng)
        boards = np.full(_TRIALS, mask_of(spot.board), np.int64)
        for _ in range(BOARD_SIZE - len(spot.board)):
            boards |= deal_from(unseen(CARD_MASKS, known), used, rng)
        self._strengths = np.zeros((len(spot.seats), _TRIALS), np.int64)
        for player, holdings in self._holdings.items():
            self._strengths[player] = strengths(boards | HOLDING_MASKS[holdings]) + 1
        self._whims = rng.random(self._strengths.shape)
        _, self._fold_chips, self._fold_worth = self._means(FOLD)

    def price(self, action: Action) -> Priced:
        ends, chips, worth = self._means(action)
        needed = None
        won, lost = ends[:, 3] == 1, ends[:, 3] == 0
        if action.move == "call" and won.any() and lost.any():
            high, low = (np.average(ends[each, 2], weights=ends[each, 0]) for each in (won, lost))
            if high > low:
                needed = float(np.clip((self._fold_worth - low) / (high - low), 0, 1))
        return Priced((worth - self._fold_worth) / self._rate(), chips - self._fold_chips, needed)

    def _means(self, action: Action) -> tuple[Vector, float, float]:
        """A row for each way to end: its chance, the chips, their worth, and the player's share
        of the showdown. Then the mean chips and worth."""
        spot, me = self._spot, self._me
        to = None if action.move == "fold" else spot.total_of(action) / spot.unit
        after = spot.betting.after(to)
        shown = self._strengths * self._staying(after, to)
        places = (shown[:, None] > shown[None]).sum(axis=1) + (shown > 0)
        codes = 8 ** np.arange(len(shown)) @ places
        _, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
        ends = []
        for first, times in zip(firsts, counts, strict=True):
            ranks = places[:, first].tolist()
            stacks = self._stacks_after(after, ranks)
            share = (ranks[me] == max(ranks)) / ranks.count(max(ranks))
            ends.append((times / _TRIALS, stacks[me], self._worth(stacks), share))
        table = np.array(ends)
        return table, float(table[:, 0] @ table[:, 1]), float(table[:, 0] @ table[:, 2])

    def _staying(self, after: Betting, to: float | None) -> Vector:
        """By player and deal. Of those still to act, at most one comes along."""
        spot, me, beliefs = self._spot, self._me, self._spot.tracker.beliefs
        staying = np.zeros(self._strengths.shape, np.bool_)
        staying[[player for player in after.live if player not in after.waiting]] = True
        if not staying.any():  # The pot is left to the others, and each is as likely to take it.
            heirs = np.array(after.live)
            staying[heirs[np.arange(_TRIALS) % len(heirs)], np.arange(_TRIALS)] = True
            return staying
        if to is not None and after.waiting:
            ranges, reading = list(beliefs.ranges), preflop_evidence(spot.betting, to, beliefs)
            ranges[me] = narrowed(ranges[me], blur(reading.likelihood, reading.weights, _DISBELIEF))
            beliefs = beliefs._replace(ranges=ranges)
        unanswered = np.ones(_TRIALS, np.bool_)
        for player in after.waiting if len(after.live) > 1 else ():
            norm, reply = preflop_response(after.with_actor(player), beliefs)
            reply = reply.blurred(norm.ranking.weights, beliefs.models[player].noise(False))
            chance = (reply.passive + reply.aggressive)[CLASS_OF[self._holdings[player]]]
            staying[player] = unanswered & (self._whims[player] < chance)
            unanswered &= ~staying[player]
        return staying

    def _stacks_after(self, after: Betting, ranks: Sequence[int]) -> list[float]:
        """`ranks` are by player: higher for a better hand, and 0 for none."""
        spot = self._spot
        bets = [
            round((min(after.high, after.caps[player]) if rank else after.bets[player]) * spot.unit)
            for player, rank in enumerate(ranks)
        ]
        stacks = [
            float(each.stack + each.bet - bet) for each, bet in zip(spot.seats, bets, strict=True)
        ]
        pots = [
            (pot.amount, [p for p, each in enumerate(spot.seats) if each.number in pot.seats])
            for pot in spot.tracker.view.pots
        ]
        for low, high in pairwise(sorted({0, *bets})):
            payers = [player for player, bet in enumerate(bets) if bet >= high]
            pots.append(((high - low) * len(payers), payers))
        for chips, players in pots:
            best = max(ranks[player] for player in players)
            winners = [player for player in players if ranks[player] == best]
            for player in winners:
                stacks[player] += chips / len(winners)
        return stacks

    def _worth(self, stacks: Sequence[float]) -> float:
        """Of several who go out together, the one who began with more places higher."""
        spot, me = self._spot, self._me
        if stacks[me]:
            return prize_equity(tuple(stacks), spot.prizes, me)
        began = [seat.starting_stack for seat in spot.seats]
        out = [chips for chips, left in zip(began, stacks, strict=True) if not left]
        place = len(stacks) - sum(chips <= began[me] for chips in out)
        return sum(spot.prizes[place : place + out.count(began[me])]) / out.count(began[me])

    def _rate(self) -> float:
        """The prize money in one chip more or less, won from the main opponent."""
        spot, me = self._spot, self._me
        stacks = [float(seat.starting_stack) for seat in spot.seats]
        least = min(stacks[me], stacks[spot.opponent])

        def worth(won: float) -> float:
            moved = stacks.copy()
            moved[me], moved[spot.opponent] = moved[me] + won, moved[spot.opponent] - won
            return prize_equity(tuple(moved), spot.prizes, me)

        certain = spot.prizes[-1] if len(spot.prizes) == len(stacks) else 0
        average = (worth(0) - certain) / stacks[me]
        step = least / 10
        return max((worth(step) - worth(-step)) / (2 * step), _LEAST_RATE * average, 1e-12)


def _deal(weights: Vector, used: Vector, rng: np.random.Generator) -> Vector:
    """For each deal, a holding from the range that avoids the used cards. It is added to them."""
    dealt, again = np.zeros(len(used), np.intp), np.arange(len(used))
    for tries in count():
        # Where the other hands leave next to nothing of the range, any holding will do.
        running = np.cumsum(weights if tries < _REDEALS else weights > 0)
        dealt[again] = running.searchsorted(rng.random(len(again)) * running[-1], "right")
        again = again[HOLDING_MASKS[dealt[again]] & used[again] != 0]
        if not len(again):
            break
    used |= HOLDING_MASKS[dealt]
    return dealt
