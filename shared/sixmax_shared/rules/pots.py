"""The main pot and the side pots."""

from collections.abc import Sequence

from msgspec import Struct

from sixmax_shared.rules.player import SEAT, STAKED, HandPlayer


class Pot(Struct, frozen=True, gc=False):
    amount: int
    seats: tuple[int, ...]  # Those who can win it, from the button's left.


def build_pots(
    players: Sequence[HandPlayer], live: Sequence[HandPlayer], dead: int
) -> tuple[Pot, ...]:
    """Each all-in level makes a pot; folded money makes none. `dead` joins the main pot."""
    levels = sorted({*map(STAKED, live)})
    if len(levels) == 1:
        amount = sum(map(STAKED, players), dead)
        return (Pot(amount, (*map(SEAT, live),)),) if amount else ()
    pots = []
    floor = 0
    for level in levels:
        # The last pot also takes whatever folded players put in above it.
        ceiling = level if level < levels[-1] else max(map(STAKED, players))
        amount = dead
        for player in players:
            if player.staked > floor:
                amount += (player.staked if player.staked < ceiling else ceiling) - floor
        if amount:
            pots.append(Pot(amount, tuple([p.seat for p in live if p.staked >= level])))
        floor, dead = level, 0
    return tuple(pots)


def split(amount: int, winners: int) -> list[int]:
    """Equal shares, with the odd chips going one each to the first winners."""
    share, odd = divmod(amount, winners)
    return [share + 1] * odd + [share] * (winners - odd)
