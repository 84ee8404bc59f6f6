"""The bet and raise sizes that the strategy considers. A total is in big blinds."""

from collections.abc import Sequence

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.opponent_model import OpponentModel, tendencies_of

_BETS = ((0.4, 0.8, 1.4), (0.55, 1.0), (0.35, 0.75))  # Shares of the pot, by the cards to come.
_RAISE = 0.75
_MAX_SHOVE_POTS = 2.2  # The largest all-in to consider on the river, in pots.
ALL_IN_SHARE = 0.65
"""After the first round, a bet of this share of the stack becomes an all-in."""
PUSH_OR_FOLD = 10
"""Up to this depth, the books open only all in."""
COMMITTING = 0.36
"""In the first round, a raise of this share of the stack commits the player."""
SHORT_STACK = PUSH_OR_FOLD + 1.5
"""Up to this stack, the strategy opens only all in."""
_HUGE_POTS = 3.5
OVERBET = 1.05  # As a share of the pot.
OVERBET_RATE = 0.1  # Of the baseline's bets.
_ALL_IN_UP_TO = (25, 45, 120)
HOLDEM_ALL_IN_UP_TO = (25, 40, 60, 250)
"""The stacks at which each raise in turn may be all in, though a smaller one would not commit."""


def later_round_totals(betting: Betting, to_come: int) -> list[float]:
    if not betting.may_raise:
        return []
    sized = [betting.pot_raise(size) for size in ((_RAISE,) if betting.to_call else _BETS[to_come])]
    totals = [total for total in sized if total < ALL_IN_SHARE * betting.effective_stack]
    shove_size = betting.size_of(betting.effective_stack)
    if len(totals) < len(sized) or shove_size <= _MAX_SHOVE_POTS / (1 + to_come / 2):
        totals.append(2 * betting.caps[betting.actor])
    return totals


def chips_for(total: float, big_blind: int) -> int:
    """The nearest amount that takes only a few chips to count out."""
    chips = total * big_blind
    coarsest = max(chips / 12, big_blind / 4, 5 if big_blind >= 20 else 1)
    decade: int = 10 ** (len(str(int(coarsest))) - 1)
    step = max(step for step in (decade, 5 * decade) if step <= coarsest)
    if decade >= 10 and step < 2.5 * decade <= coarsest:
        step = 5 * decade // 2
    return round(chips / step) * step


def standard_raise(betting: Betting) -> float:
    """The usual total for the actor's raise in the first round."""
    actor, high, stack = betting.actor, betting.high, betting.effective_stack
    if not betting.raises:
        out_of_position = all(betting.has_position(rival, actor) for rival in betting.rivals)
        if betting.entered:
            return 2.5 + betting.callers + 0.5 * out_of_position
        if out_of_position and len(betting.live) == 2:
            # Antes and very deep stacks give the big blind more to call for.
            return 3.0 if betting.dead or stack > 140 else 2.5
        return 2.25 if stack > 25 else 2.0
    assert betting.aggressor is not None
    in_position = betting.has_position(actor, betting.aggressor)
    if betting.raises == 1:
        deep, short = (3.2, 2.6) if in_position else (4.2, 3.2)
        return high * ((deep if stack > 40 else short) + betting.callers)
    return high * (2.2 if in_position else 2.5)


def is_huge(betting: Betting, to: float) -> bool:
    return to >= COMMITTING * betting.effective_stack or betting.size_of(to) >= _HUGE_POTS


def all_in_is_usual(betting: Betting, up_to: Sequence[float]) -> bool:
    return betting.effective_stack <= up_to[min(betting.raises, len(up_to) - 1)]


def first_round_totals(
    betting: Betting, models: Sequence[OpponentModel], all_in_up_to: Sequence[float] = _ALL_IN_UP_TO
) -> list[float]:
    if not betting.may_raise:
        return []
    standard, stack = standard_raise(betting), betting.effective_stack
    all_in = 2 * betting.caps[betting.actor]
    if stack <= SHORT_STACK or standard >= COMMITTING * stack:
        return [all_in]
    if all_in_is_usual(betting, all_in_up_to):
        return [standard, all_in]
    # A larger size is added against those who fold too little.
    spot = min(betting.raises + 1, 2)
    sticky = (models[r].deviation(tendencies_of(betting, r)[0], spot) > 1 for r in betting.rivals)
    large = 1.8 * standard
    return [standard, large] if any(sticky) and large < COMMITTING * stack else [standard]
