"""Values an all-in by ICM itself: deals the hand out many times, and values the final stacks."""

from collections.abc import Sequence
from itertools import count, pairwise

import numpy as np

from sixmax_bots.coach.hero_view import seats_in_order
from sixmax_bots.coach.ranges import Ranges
from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.icm import chip_value, prize_equity
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.ranges import blur, narrowed
from sixmax_bots.strategy.holdem.evidence import preflop_evidence
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF
from sixmax_bots.strategy.holdem.preflop_model import preflop_response
from sixmax_shared.cards.batch_ranking import CARD_MASKS, mask_of, strengths
from sixmax_shared.odds.equity import BOARD_SIZE, HOLDING_MASKS, deal_from, unseen
from sixmax_shared.review.advice import IcmValue
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import FOLD, Action
from sixmax_shared.rules.prizes import prize_for

_TRIALS = 6000
_REDEALS = 30
_ANY_TWO = 0.2  # The share of the player's shoves that opponents put down to any two cards.


def can_simulate(spot: Spot, action: Action) -> bool:
    """After the flop, who would call a shove is left to the strategy."""
    if not spot.prizes or action.move == "fold":
        return False
    if action.move == "raise":
        return spot.is_all_in(action) and not spot.board
    covers = spot.faces_all_in and not spot.callers
    if spot.board:
        return bool(spot.to_call) and spot.is_last_call and not spot.yet_to_act
    return bool(spot.to_call) and (spot.is_all_in(action) or covers)


class IcmSimulation:
    """Every action is tried on the same deals, so that luck mostly cancels."""

    def __init__(self, ranges: Ranges) -> None:
        spot, betting = self._spot, self._betting = ranges.spot, ranges.betting
        self._tracker, self._seats = ranges.tracker, seats_in_order(ranges.tracker.view)
        self._me, start = betting.actor, ranges.tracker.view.hand
        assert start
        self._field = start.field_stacks
        rng = np.random.default_rng(0)
        used = np.full(_TRIALS, known := mask_of(spot.cards + spot.board), np.int64)
        self._holdings = {self._me: np.full(_TRIALS, ranges.holding)}
        for player in sorted(betting.rivals, key=lambda each: each != ranges.opponent):
            self._holdings[player] = _deal(ranges.of_player(player), used, rng)
        boards = np.full(_TRIALS, mask_of(spot.board), np.int64)
        for _ in range(BOARD_SIZE - len(spot.board)):
            boards |= deal_from(unseen(CARD_MASKS, known), used, rng)
        self._strengths = np.zeros((len(self._seats), _TRIALS), np.int64)
        for player, holdings in self._holdings.items():
            self._strengths[player] = strengths(boards | HOLDING_MASKS[holdings]) + 1
        self._call_rolls = rng.random(self._strengths.shape)
        _, self._fold_chips, self._fold_worth = self._outcomes(FOLD)

    def value(self, action: Action) -> IcmValue:
        outcomes, chips, worth = self._outcomes(action)
        needed = None
        won, lost = outcomes[:, 3] == 1, outcomes[:, 3] == 0
        if action.move == "call" and won.any() and lost.any():
            high, low = (
                np.average(outcomes[each, 2], weights=outcomes[each, 0]) for each in (won, lost)
            )
            if high > low:
                needed = float(np.clip((self._fold_worth - low) / (high - low), 0, 1))
        began = tuple(float(seat.starting_stack) for seat in self._seats)
        chip = chip_value(began, self._spot.prizes, self._me, self._field)
        return IcmValue((worth - self._fold_worth) / chip, chips - self._fold_chips, needed)

    def _outcomes(self, action: Action) -> tuple[Vector, float, float]:
        """A row for each way to end: its chance, the chips, their worth, and the player's share
        of the showdown. Then the mean chips and worth."""
        spot, me = self._spot, self._me
        to = None if action.move == "fold" else spot.bet_after(action) / spot.largest_blind
        after = self._betting.after(to)
        shown = self._strengths * self._staying(after, to)
        places = (shown[:, None] > shown[None]).sum(axis=1) + (shown > 0)
        codes = (len(shown) + 1) ** np.arange(len(shown)) @ places
        _, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
        outcomes = []
        for first, times in zip(firsts, counts, strict=True):
            ranks = places[:, first].tolist()
            stacks = self._stacks_after(after, ranks)
            share = (ranks[me] == max(ranks)) / ranks.count(max(ranks))
            outcomes.append((times / _TRIALS, stacks[me], self._worth(stacks), share))
        table = np.array(outcomes)
        return table, float(table[:, 0] @ table[:, 1]), float(table[:, 0] @ table[:, 2])

    def _staying(self, after: Betting, to: float | None) -> Vector:
        """By player and deal. Of those still to act, at most one comes along."""
        me, beliefs = self._me, self._tracker.beliefs
        staying = np.zeros(self._strengths.shape, np.bool_)
        staying[[player for player in after.live if player not in after.waiting]] = True
        if not staying.any():  # The pot is left to the others, and each is as likely to take it.
            others = np.array(after.live)
            staying[others[np.arange(_TRIALS) % len(others)], np.arange(_TRIALS)] = True
            return staying
        if to is not None and after.waiting:
            ranges, evidence = list(beliefs.ranges), preflop_evidence(self._betting, to, beliefs)
            ranges[me] = narrowed(ranges[me], blur(evidence.likelihood, evidence.weights, _ANY_TWO))
            beliefs = beliefs._replace(ranges=ranges)
        uncalled = np.ones(_TRIALS, np.bool_)
        for player in after.waiting if len(after.live) > 1 else ():
            norm, reply = preflop_response(after.with_actor(player), beliefs)
            reply = reply.blurred(norm.ranking.weights, beliefs.models[player].noise(False))
            chance = (reply.passive + reply.aggressive)[CLASS_OF[self._holdings[player]]]
            staying[player] = uncalled & (self._call_rolls[player] < chance)
            uncalled &= ~staying[player]
        return staying

    def _stacks_after(self, after: Betting, ranks: Sequence[int]) -> list[float]:
        """`ranks` are by player: higher for a better hand, and 0 for none."""
        spot = self._spot
        bets = [
            round(
                (min(after.high, after.caps[player]) if rank else after.bets[player])
                * spot.largest_blind
            )
            for player, rank in enumerate(ranks)
        ]
        stacks = [
            float(each.stack + each.bet - bet) for each, bet in zip(self._seats, bets, strict=True)
        ]
        pots = [
            (pot.amount, [p for p, each in enumerate(self._seats) if each.number in pot.seats])
            for pot in self._tracker.view.pots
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
            return prize_equity(tuple(stacks), spot.prizes, me, self._field)
        began = [seat.starting_stack for seat in self._seats]
        out = [chips for chips, left in zip(began, stacks, strict=True) if not left]
        ahead = len(stacks) + len(self._field) - sum(chips <= began[me] for chips in out)
        return prize_for(ahead + 1, out.count(began[me]), spot.prizes)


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
