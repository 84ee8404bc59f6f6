"""The blind schedule."""

from collections.abc import Sequence

from msgspec import Struct


class Blinds(Struct, frozen=True, gc=False):
    small: int
    big: int
    ante: int = 0

    def __str__(self) -> str:
        return f"{self.small:,}/{self.big:,}" + (f", ante {self.ante:,}" if self.ante else "")


DEFAULT_SCHEDULE = tuple(
    Blinds(small, 2 * small) for small in (10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 800)
)


def blinds_at(schedule: Sequence[Blinds], level: int, chips_in_play: int) -> Blinds:
    """Levels count from 1. Past the last listed, blinds grow until they put everyone all in.

    An ante stops once it alone does that, so no amount outgrows the wire's 64 bits.
    """
    blinds = schedule[min(level, len(schedule)) - 1]
    for _ in range(level - len(schedule)):
        if blinds.big >= chips_in_play:
            break
        small = _grown(blinds.small)
        big = 2 * small if blinds.big == 2 * blinds.small else _grown(blinds.big)
        ante = blinds.ante if blinds.ante >= chips_in_play else _grown(blinds.ante)
        blinds = Blinds(small, big, ante)
    return blinds


def _grown(amount: int) -> int:
    """Half as much again, rounded up to two significant digits."""
    grown = -(-amount * 3 // 2)
    step: int = 10 ** max(0, len(str(grown)) - 2)
    return -(-grown // step) * step
