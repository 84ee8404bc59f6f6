"""Everyone's place in a tournament of many tables, as far as one player followed it."""

from typing import NamedTuple, Self

import msgspec

from sixmax_shared.rules.prizes import prize_for
from sixmax_shared.view.table_view import TableView


class Entrant(NamedTuple):
    name: str
    bot: str | None
    place: int | None  # None for one who was still in.
    reentries: int


class Standings(msgspec.Struct, frozen=True):
    n: int  # The event that they are as of.
    entrants: tuple[Entrant, ...]  # Those still in, and then by place.
    prizes: tuple[float, ...]  # In percent of the pool, by place.
    final: bool  # Until then, a later entry moves every place down.

    @classmethod
    def of(cls, view: TableView) -> Self:
        assert view.field
        seats = sorted(view.entrants, key=lambda seat: seat.place or 0)
        entrants = tuple(Entrant(seat.name, seat.bot, seat.place, seat.rebuys) for seat in seats)
        return cls(view.n, entrants, view.rules.prizes, not view.field.registration_open)

    def named(self, name: str) -> Entrant | None:
        return next((each for each in self.entrants if each.name == name), None)

    def prize(self, place: int | None) -> float | None:
        """In percent of the pool. None until the place is final."""
        tied = sum(each.place == place for each in self.entrants)
        return prize_for(place, tied, self.prizes) if place and tied and self.final else None


def encode_standings(standings: Standings) -> str:
    return msgspec.json.encode(standings).decode()


def decode_standings(text: object) -> Standings | None:
    """None for a game at one table. Raises msgspec.DecodeError."""
    return msgspec.json.decode(text, type=Standings) if isinstance(text, str) else None
