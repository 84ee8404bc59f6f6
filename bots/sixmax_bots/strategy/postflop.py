"""Play on the flop, the turn and the river."""

from math import prod

from sixmax_bots.strategy.boards import STRONG_DRAW, texture
from sixmax_bots.strategy.spot import Spot, as_if_heads_up
from sixmax_bots.strategy.styles import Style
from sixmax_shared.equity import holding_index
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action

_USUALLY_STAYS = 0.6
_POT_BET_PRICE = 1 / 3
_TRAPS = 0.12  # So that a check does not always mean weakness.
_CHECKS_TO_RAISER = 0.7


def decide(spot: Spot, style: Style) -> Action:
    board = texture(spot.view.board)
    drawing = bool(board.outs[holding_index(spot.turn.cards)] >= STRONG_DRAW)
    if not spot.to_call:
        return _bet_or_check(spot, style, drawing)
    nuts = board.is_nuts(spot.turn.cards)
    if raised := _raise(spot, style, drawing, nuts):
        return raised
    return CALL if nuts or _worth_a_call(spot, style, drawing) else FOLD


def _bet_or_check(spot: Spot, style: Style, drawing: bool) -> Action:
    if spot.legal.raise_range is None:
        return CHECK
    # The size never depends on the cards, so it gives nothing away.
    later = len(spot.view.board) - 3
    share = style.bet_size + 0.07 * later + spot.turn.rng.uniform(-0.12, 0.08)
    to = max(share * spot.pot, spot.big_blind)
    if _is_value(spot, style, to, extra=0):
        may_trap = not spot.in_position and not _on_river(spot)
        traps = _CHECKS_TO_RAISER if _raiser_is_to_act(spot) else _TRAPS
        return CHECK if may_trap and spot.chance(traps) else spot.raise_to(to)
    if spot.commits(to) and not drawing:
        return CHECK
    if spot.chance(_bluff_chance(spot, style, drawing) * _fold_equity(spot)):
        return spot.raise_to(to)
    return CHECK


def _bluff_chance(spot: Spot, style: Style, drawing: bool) -> float:
    if _raiser_is_to_act(spot):
        return 0.25 * style.semi_bluffs * drawing
    leads = _last_raiser(spot) == spot.me.number
    if drawing:
        return max(style.semi_bluffs, style.c_bets * leads)
    if leads and _on_flop(spot):
        return style.c_bets
    if spot.equity > 0.35:
        return 0  # A middling hand folds out only what it beats.
    return style.bluffs * (1.3 if spot.in_position or leads else 0.8)


def _fold_equity(spot: Spot) -> float:
    """1 against one ordinary rival, less against more, and 0 where someone will not fold."""
    if any(seat.all_in for seat in spot.rivals):
        return 0
    stays = (spot.reads.rate(seat.number, "stay", _USUALLY_STAYS) for seat in spot.rivals)
    willing = prod(min(1.0, max(0.0, (0.88 - rate) / 0.18)) for rate in stays)
    return willing * 0.55 ** (len(spot.rivals) - 1)


def _raise(spot: Spot, style: Style, drawing: bool, nuts: bool) -> Action | None:
    legal = spot.legal
    if legal.raise_range is None:
        return None
    to = legal.high_bet + (style.bet_size + 0.1) * (spot.pot + spot.to_call)
    if nuts and _on_river(spot):
        return spot.raise_to(to)
    if spot.equity > 0.4 and _is_value(spot, style, to, extra=0.03 + 0.04 * len(spot.raises)):
        return None if not _on_river(spot) and spot.chance(_TRAPS) else spot.raise_to(to)
    cheap = spot.price < _POT_BET_PRICE and not spot.commits(to)
    may_semi_bluff = drawing and cheap and len(spot.raises) == 1
    if may_semi_bluff and spot.chance(0.3 * style.semi_bluffs * _fold_equity(spot)):
        return spot.raise_to(to)
    return None


def _is_value(spot: Spot, style: Style, to: float, extra: float) -> bool:
    """A bet is for value if it is ahead of the hands that would call it."""
    to = spot.reach if spot.commits(to) else to
    size = max(to - spot.legal.high_bet, 0) / (spot.pot + spot.to_call)
    board = spot.view.board
    callers = [
        spot.ranges.calling(seat.number, board, 0 if seat.all_in else size) for seat in spot.rivals
    ]
    each = as_if_heads_up(spot.equity_against(callers), len(callers))
    return each > style.value + extra + style.caution * spot.danger(to)


def _worth_a_call(spot: Spot, style: Style, drawing: bool) -> bool:
    # More bets may follow: they drive out a weak pair, and they pay off a draw that comes in.
    if _on_river(spot) or spot.call_ends_betting or drawing:
        realised = 1.0
    else:
        realised = 0.92 if spot.in_position else 0.85
    margin = style.caution * spot.danger(spot.to_call) + 0.1 * spot.price * spot.behind
    return spot.equity * realised > spot.price + margin


def _last_raiser(spot: Spot) -> int | None:
    return next((step.seat for step in reversed(spot.line) if step.aggressive), None)


def _raiser_is_to_act(spot: Spot) -> bool:
    """Whoever raised last is likely to bet again, so a check costs little."""
    raiser = _last_raiser(spot)
    return any(seat.number == raiser and seat.state == "waiting" for seat in spot.rivals)


def _on_flop(spot: Spot) -> bool:
    return spot.view.street == "flop"


def _on_river(spot: Spot) -> bool:
    return spot.view.street == "river"
