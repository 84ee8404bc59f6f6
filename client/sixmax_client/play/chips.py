"""How the player's stack is split into piles of chips."""

from itertools import pairwise

from sixmax_client.art.chips import DENOMINATIONS

RACK_PILES = 5
_CHANGE = 4  # The fewest chips of each small denomination that a rack keeps, if it can.


def rack_denominations(stack: int) -> tuple[int, ...]:
    """The denominations that a stack is kept in, smallest first."""
    for first in range(len(DENOMINATIONS) - RACK_PILES + 1):
        chosen = DENOMINATIONS[first : first + RACK_PILES]
        if stack <= 20 * chosen[-1]:
            break
    used = [slot for slot, count in enumerate(rack(stack, chosen)) if count] or [0]
    return chosen[used[0] : used[-1] + 1]


def rack(amount: int, denominations: tuple[int, ...]) -> list[int]:
    """How many of each, with small chips for change. Less than the smallest chip is not shown."""
    amount -= amount % denominations[0]
    counts = []
    for value, larger in pairwise(denominations):
        count = amount % larger // value
        needed = count or value > 1  # Ones are only ever odd chips.
        while needed and count < _CHANGE and count * value + larger <= amount:
            count += larger // value
        counts.append(count)
        amount -= count * value
    return [*counts, amount // denominations[-1]]
