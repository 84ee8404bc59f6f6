"""The bets that are considered after the flop, and how they are counted out in chips."""

from sixmax_bots.strategy.common.betting import Betting

_BETS = ((0.4, 0.8, 1.4), (0.55, 1.0), (0.35, 0.75))  # Shares of the pot, by the cards to come.
_RAISE = 0.75
_MOST_POTS = 2.2  # For an all-in to be among the sizes.
LEAVES_TOO_LITTLE = 0.65


def postflop_totals(betting: Betting, to_come: int) -> list[float]:
    if not betting.may_raise:
        return []
    sized = [betting.pot_raise(size) for size in ((_RAISE,) if betting.to_call else _BETS[to_come])]
    totals = [total for total in sized if total < LEAVES_TOO_LITTLE * betting.reach]
    if len(totals) < len(sized) or betting.size_of(betting.reach) <= _MOST_POTS / (1 + to_come / 2):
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
