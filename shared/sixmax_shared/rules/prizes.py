"""The prizes that are suggested for a field, in percent by place."""

from bisect import bisect_left

# By the largest field that each is for. From 13 players, about one in six is paid.
_PRIZES: dict[int, tuple[float, ...]] = {
    3: (100.0,),
    6: (65.0, 35.0),
    12: (50.0, 30.0, 20.0),
    20: (42.0, 28.0, 18.0, 12.0),
    28: (38.0, 25.0, 17.0, 12.0, 8.0),
    36: (35.0, 23.0, 16.0, 11.0, 8.5, 6.5),
    44: (33.0, 22.0, 15.0, 11.0, 8.0, 6.0, 5.0),
    52: (31.0, 21.0, 14.5, 10.5, 8.0, 6.0, 5.0, 4.0),
    60: (30.0, 20.0, 14.0, 10.0, 7.5, 6.0, 5.0, 4.0, 3.5),
}


def suggested_prizes(players: int) -> tuple[float, ...]:
    fields = list(_PRIZES)
    return _PRIZES[fields[bisect_left(fields, players)]]


def paid_places(prizes: tuple[float, ...]) -> int:
    return sum(prize > 0 for prize in prizes)


def prizes_at_stake(prizes: tuple[float, ...], left: int) -> tuple[float, ...]:
    """Those that `left` players can still win, or none where every chip is worth the same."""
    return prizes[:left] if len(prizes) > 1 and left > 2 else ()


def prize_for(place: int, tied: int, prizes: tuple[float, ...]) -> float:
    """Those who tie share the prizes of the places that they fill."""
    return sum(prizes[place - 1 :][:tied]) / tied
