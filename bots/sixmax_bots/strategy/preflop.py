"""Play before the flop."""

from sixmax_bots.strategy.line import forced_bets
from sixmax_bots.strategy.spot import Spot, as_if_heads_up
from sixmax_bots.strategy.starting_hands import PLACES, PUSH_DEPTH, open_width, push_width
from sixmax_bots.strategy.styles import Style
from sixmax_shared.equity import holding_index
from sixmax_shared.rules.actions import CALL, FOLD, Action

_ALL_OR_NOTHING = 0.35  # Nobody should put in this share of a stack and then fold.
_WIDEST = 0.92


def decide(spot: Spot, style: Style) -> Action:
    place = float(PLACES[holding_index(spot.turn.cards)])
    if spot.raises:
        return _facing_raise(spot, style, place)
    if spot.legal.raise_range is None:  # A blind or less is at stake.
        return CALL if spot.to_call and spot.equity > spot.price else spot.legal.default
    return _unraised(spot, style, place)


def _unraised(spot: Spot, style: Style, place: float) -> Action:
    legal, big = spot.legal, spot.big_blind
    limpers = sum(step.move == "call" for step in spot.line)
    behind = len(spot.rivals) - limpers
    # Antes make the pot worth more, which is the same as the stacks being shorter.
    sweetness = min(max(sum(forced_bets(spot.view).values()) / (1.5 * big), 1), 2)
    depth = spot.reach / big / sweetness
    if depth <= PUSH_DEPTH:
        if place < push_width(depth, len(spot.rivals)) * style.opens**0.25 * 0.85**limpers:
            return legal.all_in
        return CALL if spot.to_call and spot.price < 0.15 else legal.default
    width = open_width(behind, len(spot.hand.players)) * sweetness**0.5
    if place < _scaled(width * 0.75**limpers, style.opens):
        size = (2.5 if depth > 30 else 2) + limpers + (0 if spot.in_position or behind > 1 else 0.5)
        return spot.raise_to(size * big)
    cheap = limpers and spot.to_call < big
    if spot.to_call and depth > 20 and place < _scaled(width * (1.3 if cheap else 1), style.limps):
        return CALL
    return legal.default


def _scaled(width: float, factor: float) -> float:
    """Multiplies a narrow range, and moves a wide one less."""
    scaled: float = 1 - (1 - min(width, _WIDEST)) ** factor
    return scaled


def _facing_raise(spot: Spot, style: Style, place: float) -> Action:
    legal, me = spot.legal, spot.me
    # The chips at stake are those that the raisers can match, whoever else is still to act.
    stake = min(spot.reach, max(seat.bet + seat.stack for seat in spot.in_for_it))
    committed = legal.high_bet >= _ALL_OR_NOTHING * stake
    if committed and place > 0 and not _worth_a_stack(spot, style, stake):
        return FOLD
    multiple = 2.3 if len(spot.raises) > 1 else 3 if spot.in_position else 3.5
    to = legal.high_bet * (multiple + len(spot.in_for_it) - 1)
    all_or_nothing = to >= _ALL_OR_NOTHING * spot.reach
    shove = legal.all_in
    if committed:
        if legal.high_bet >= _ALL_OR_NOTHING * spot.reach:
            return shove
        if spot.call_ends_betting and place > 0.05:
            return CALL
        return shove if all_or_nothing else spot.raise_to(to)
    if legal.raise_range and _reraises(spot, style, place, all_or_nothing):
        return shove if all_or_nothing else spot.raise_to(to)
    margin = style.caution * spot.danger(me.bet + spot.to_call) - style.looseness
    margin += 0.03 * (len(spot.raises) - 1)  # A re-raiser often has the better kicker.
    worth = spot.equity * _realised(spot, place)
    return CALL if place == 0 or worth > spot.price + margin else FOLD


def _worth_a_stack(spot: Spot, style: Style, stake: int) -> bool:
    """Prices the call as though the rest of the chips went in too."""
    risk = max(stake - spot.me.bet, spot.to_call)
    more = sum(max(0, min(stake - seat.bet, seat.stack)) for seat in spot.in_for_it)
    price = risk / (spot.pot + more + risk)
    # Anyone still to act may wake up with a hand, which is worse if they have more to bet.
    threat = spot.behind * (0.015 if stake >= _ALL_OR_NOTHING * spot.reach else 0.035)
    return spot.equity > price + style.caution * spot.danger(risk) + threat


def _reraises(spot: Spot, style: Style, place: float, all_in: bool) -> bool:
    if place == 0:
        return True
    width = spot.ranges.raiser_width
    if len(spot.raises) > 1 or all_in:
        # With deep stacks, only a clear favourite builds the pot further.
        edge = style.caution * spot.danger(spot.reach)
        needed = 0.47 + 0.03 * len(spot.raises) + edge
        return as_if_heads_up(spot.equity, len(spot.in_for_it)) > needed
    if place < max(min(width, 0.5) * style.three_bets, 0.025):
        return True
    first, second = spot.turn.cards
    return first.suit == second.suit and place < width and spot.chance(style.bluffs)


def _realised(spot: Spot, place: float) -> float:
    """The share of its equity that a hand keeps through three more rounds of betting."""
    first, second = spot.turn.cards
    order = [seat.number for seat in spot.view.live]
    acts_later = order.index(spot.me.number) > order.index(spot.raises[-1].seat)
    draws_well = first.suit == second.suit or first.rank == second.rank
    return (0.95 if acts_later else 0.82) + 0.07 * draws_well - 0.2 * place - 0.02 * spot.behind
