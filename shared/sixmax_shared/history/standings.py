"""Everyone's place in a tournament of many tables, as far as one player followed it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, Self

import msgspec

from sixmax_shared.rules.events import HandStarted
from sixmax_shared.rules.prizes import prize_for
from sixmax_shared.view.table_view import Seat, TableView


class Entrant(NamedTuple):
    name: str
    bot: str | None
    place: int | None  # None for one who was still in.
    final: bool  # Whether they have a place that no later entry can change.
    reentries: int
    out_in_hand: int | None  # If the viewer was dealt into it.


class Standings(msgspec.Struct, frozen=True):
    n: int  # The event that they are as of.
    entrants: tuple[Entrant, ...]  # Those still in, by chips, and then by place.
    prizes: tuple[float, ...]  # In percent of the pool, by place.
    seats: int  # At each table.

    @classmethod
    def of(cls, view: TableView, n: int, met: Mapping[int, Seat]) -> Self:
        """`met` has players as they were after their last hand with the viewer."""

        def entrant(seat: Seat) -> Entrant:
            last, final = met.get(seat.player, seat), bool(final_place(view, seat.player))
            hand = last.out_in_hand if last.rebuys == seat.rebuys else None
            return Entrant(seat.name, seat.bot, seat.place, final, seat.rebuys, hand)

        seats = sorted(view.entrants, key=lambda seat: (seat.place or 0, -seat.stack))
        return cls(n, tuple(map(entrant, seats)), view.rules.prizes, view.rules.seats)

    @property
    def entries(self) -> int:
        """With re-entries."""
        return sum(1 + each.reentries for each in self.entrants)

    @property
    def complete(self) -> bool:
        return all(each.place for each in self.entrants)

    def named(self, name: str) -> Entrant | None:
        return next((each for each in self.entrants if each.name == name), None)

    def tied(self, entrant: Entrant) -> int:
        """How many share that place, with this one."""
        return sum(each.place == entrant.place for each in self.entrants)

    def prize(self, entrant: Entrant) -> float | None:
        """In percent of the pool. None until the place is final."""
        if not (entrant.place and entrant.final):
            return None
        return prize_for(entrant.place, self.tied(entrant), self.prizes)

    def made_final_table(self, entrant: Entrant) -> bool:
        """Not if that place is shared with one beyond a table's seats."""
        place = entrant.place
        return bool(entrant.final and place and place + self.tied(entrant) - 1 <= self.seats)

    def places_after(self, start: HandStarted) -> tuple[int, ...]:
        """As `HandRecord.places`."""
        players = [self.named(each.name) for each in start.players]
        places = [
            (each.place or 0) if each and each.final and each.out_in_hand == start.hand else 0
            for each in players
        ]
        if places.count(0) == 1 and not start.field_stacks:
            places[places.index(0)] = 1
        return tuple(places) if any(places) else ()


def final_place(view: TableView, player: int | None) -> int | None:
    """None while a late entry, or a re-entry from that place or below, could still change it."""
    seat = view.entrant(player)
    if not (seat and seat.place):
        return None
    if view.field and view.field.registration_open:
        below = (each for each in view.entrants if (each.place or 0) >= seat.place)
        if view.vacancies or any(view.may_reenter(each.player) for each in below):
            return None
    return seat.place


def encode_standings(standings: Standings) -> str:
    return msgspec.json.encode(standings).decode()


@lru_cache(maxsize=1)  # Each hand of a game brings the same text.
def decode_standings(text: object) -> Standings | None:
    """None for a game at one table. Raises msgspec.DecodeError."""
    return msgspec.json.decode(text, type=Standings) if isinstance(text, str) else None
