"""Steps through choices. It is apart from the widgets, which load NumPy."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def neighbour(values: Sequence[T], chosen: T, by: int) -> T:
    """The next or previous value, wrapping round. From an unknown value: the first or last."""
    at = values.index(chosen) if chosen in values else min(0, -by)
    return values[(at + by) % len(values)]
