"""Checks the arguments that the environments share."""

import operator
from collections.abc import Sequence
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shown
from sixmax_shared.rules.table_rules import MAX_SEATS, MIN_SEATS

SMALL_BLIND, BIG_BLIND = 50, 100
DEFAULT_STACK, MAX_STACK = 100, 10_000  # In big blinds.


class ArgumentError(InputError, ValueError):
    """Also a ValueError, which is what code written for NumPy or Gymnasium catches."""


def whole_number(name: str, value: Any, least: int, most: int) -> int:
    """It may be a scalar of NumPy's, or of a library like it."""
    with suppress(TypeError):
        if not isinstance(value, bool) and least <= (number := operator.index(value)) <= most:
            return number
    raise ArgumentError(
        f"{name} must be a whole number from {least:,} to {most:,}, not {shown(value)}"
    )


def checked_seed(seed: object) -> int | None:
    return None if seed is None else whole_number("seed", seed, 0, 2**64 - 1)


class Stacks:
    """What each seat starts a hand with. It is given in big blinds, and drawn in chips."""

    def __init__(
        self,
        seats: int,
        stack: float | Sequence[float] | None,
        stack_range: tuple[float, float] | None,
    ) -> None:
        self.seats = whole_number("seats", seats, MIN_SEATS, MAX_SEATS)
        if stack_range is None:
            given = DEFAULT_STACK if stack is None else stack
            each = given if isinstance(given, Sequence | np.ndarray) else [given] * self.seats
            self._least = self._most = _chips("stack", each, self.seats, "one for each seat")
        elif stack is None:
            self._least, self._most = _chips("stack_range", stack_range, 2, "the least and most")
            if self._least > self._most:
                raise ArgumentError(f"stack_range must have the least first: {shown(stack_range)}")
        else:
            raise ArgumentError("give stack or stack_range, not both")

    @property
    def most(self) -> int:
        return int(self._most.max())

    def draw(self, rng: np.random.Generator, seats: NDArray[np.intp]) -> NDArray[np.int32]:
        """A stack for each seat in the array."""
        if self._least is self._most:
            return self._most.take(seats)
        return rng.integers(self._least, self._most, seats.shape, np.int32, endpoint=True)


def _chips(name: str, stacks: object, count: int, which: str) -> NDArray[np.int32]:
    stacks = stacks.tolist() if isinstance(stacks, np.ndarray) else stacks
    if isinstance(stacks, str) or not isinstance(stacks, Sequence) or len(stacks) != count:
        raise ArgumentError(f"{name} must have {count} numbers, {which}, not {shown(stacks)}")
    # With no more than the small blind, a hand could end before anyone has a turn.
    least = (SMALL_BLIND + 1) / BIG_BLIND
    for each in stacks:
        is_number = isinstance(each, Real) and not isinstance(each, bool)
        if not (is_number and least <= each <= MAX_STACK):
            raise ArgumentError(
                f"{name} must be from {least} to {MAX_STACK:,} big blinds, not {shown(each)}"
            )
    return np.array([round(float(each) * BIG_BLIND) for each in stacks], np.int32)
