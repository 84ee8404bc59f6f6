"""The places of players who go out."""

from collections.abc import Mapping


def places(starting_stacks: Mapping[int, int], survivors: int) -> dict[int, int]:
    """By seat, for those who went out in one hand: the larger stack places higher; equals tie."""
    return {
        seat: survivors + 1 + sum(other > stack for other in starting_stacks.values())
        for seat, stack in starting_stacks.items()
    }
