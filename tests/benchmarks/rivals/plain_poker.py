"""What an exploiter does where its one idea does not apply."""

import numpy as np
from hand_order import PLACES, place

from sixmax import Action, Play, Turn
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.odds.equity import HOLDING_MASKS, Weights, equity

_TRIALS = 600
_WIDTHS = (1.0, 0.25, 0.09, 0.04)  # Of the raiser, by the number of raises before the flop.
_HEADS_UP_WIDTHS = (1.0, 0.75, 0.18, 0.07)
_BOARD_SIZES = {"flop": 3, "turn": 4, "river": 5}
_BLUFFS = 0.25  # How often a weak hand is played as a strong one.


def raises(turn: Turn) -> list[Play]:
    """The bets and raises on this street."""
    street = turn.street
    return [p for p in turn.actions if p.street == street and p.move in ("bet", "raise")]


def share(turn: Turn) -> float:
    """Equity against what sound players would hold, of those who have chosen to play."""
    acted = {play.seat for play in turn.actions}
    rivals = [each for each in turn.rivals if each.seat in acted] or turn.rivals[:1]
    ranges = [_range_of(rival.seat, turn) for rival in rivals]
    rng = np.random.default_rng(turn.rng.getrandbits(64))
    return equity(turn.cards, turn.board, ranges, rng, _TRIALS)


def pot_raise(turn: Turn, pots: float) -> Action:
    """By so many times the pot as it would be after a call."""
    return turn.raise_to(turn.high_bet + pots * (turn.pot + turn.to_call))


def preflop_raise(turn: Turn) -> Action:
    """To three times the bet, or all in if that would take over a third of the stack."""
    size = 3 * turn.high_bet
    return turn.all_in() if 3 * size > turn.me.stack + turn.me.bet else turn.raise_to(size)


def give_up(turn: Turn) -> Action:
    return Action.check() if turn.can_check else Action.fold()


def call_or_fold(turn: Turn, chance: float) -> Action:
    """With betting still to come, a hand does not get all of its equity."""
    last = turn.street == "river" or not turn.can_raise
    return Action.call() if chance * (1 if last else 0.85) >= turn.pot_odds else give_up(turn)


def fit_or_fold(turn: Turn) -> Action:
    """Bets and raises for value only, and calls at the right price."""
    chance = share(turn)
    if turn.street == "preflop":
        return preflop_raise(turn) if chance > 0.55 else call_or_fold(turn, chance)
    if chance > (0.65 if turn.can_check else 0.8):
        return pot_raise(turn, 0.7)
    return call_or_fold(turn, chance)


def with_continuation_bets(turn: Turn) -> Action:
    """The last to raise before the flop bets any flop against one or two."""
    if turn.street == "flop" and turn.can_check and len(turn.rivals) <= 2:
        raisers = [play.seat for play in turn.actions if play.move == "raise"]
        if raisers[-1:] == [turn.me.seat]:
            return pot_raise(turn, 0.6)
    return fit_or_fold(turn)


def tight(turn: Turn, width: float) -> Action:
    """Puts chips in before the flop only with a hand among the best `width` of all."""
    if turn.street != "preflop":
        return with_continuation_bets(turn)
    if place(turn.cards) >= width:
        return give_up(turn)
    return fit_or_fold(turn) if raises(turn) else preflop_raise(turn)


def _range_of(seat: int, turn: Turn) -> Weights:
    widths = _HEADS_UP_WIDTHS if len(turn.players) == 2 else _WIDTHS
    weights, level = np.ones(len(PLACES)), 0
    for play in turn.actions:
        level += play.street == "preflop" and play.move == "raise"
        if play.seat != seat or play.move == "check":
            continue
        if play.street == "preflop":
            width = widths[min(level, 3)] * (2 if play.move == "call" else 1)
            weights = np.where(width > PLACES, 1.0, 0.01)
        else:
            board = mask_of(turn.board[: _BOARD_SIZES[play.street]])
            weights = _narrowed(weights, board, 0.6 if play.move == "call" else 0.35)
    return weights


def _narrowed(weights: Weights, board: int, kept: float) -> Weights:
    """The best made hands, `kept` of the range, and some of the rest."""
    weights = weights * (HOLDING_MASKS & board == 0)
    possible = np.flatnonzero(weights)
    best_first = possible[np.argsort(strengths(HOLDING_MASKS[possible] | board))[::-1]]
    weights[best_first[np.cumsum(weights[best_first]) > kept * weights.sum()]] *= _BLUFFS
    return weights
