"""The pots that a player is in, and who contests each, once a round's bets have been called."""

from collections.abc import Iterable
from typing import NamedTuple

from sixmax_bots.strategy.common.betting import Betting


class SidePot(NamedTuple):
    """The main pot is the first of them. With no rival in one, the player takes it."""

    chips: float  # In it so far.
    owed: dict[int, float]  # By each rival who can win it: what their call adds.
    low: float  # The part of this street's bets that it takes.
    high: float


def side_pots(betting: Betting, player: int, rivals: Iterable[int]) -> list[SidePot]:
    bets, dead, stake = betting.bets, betting.dead, betting.bets[player]
    claims = betting.claims or (dead,) * len(bets)
    # How far each rival reaches into the earlier streets' chips, and then into this street's.
    levels = {rival: (claims[rival], min(stake, betting.caps[rival])) for rival in rivals}
    pots, taken, low = [], 0.0, 0.0
    for claim, high in sorted({(dead, stake), *levels.values()}):
        paid = [min(max(bet, low), high) for bet in bets]
        owed = {r: high - paid[r] for r, level in levels.items() if level >= (claim, high)}
        pots.append(SidePot(claim - taken + sum(paid) - low * len(paid), owed, low, high))
        taken, low = claim, high
    return pots
